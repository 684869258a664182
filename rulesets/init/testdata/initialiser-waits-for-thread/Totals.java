import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

public class Totals {
    static final int PARALLEL = IntStream.range(0, 1000).parallel().map(i -> i * i).sum(); // want initialiser-waits-for-thread
    static final String AWAITED = CompletableFuture.supplyAsync(() -> "ready").join(); // want initialiser-waits-for-thread

    static final int SEQUENTIAL = IntStream.range(0, 1000).map(i -> i * i).sum();
    static final int OTHER_CLASS = List.of("a", "b").parallelStream().mapToInt(String::length).sum();
    static final CompletableFuture<String> NOT_AWAITED = CompletableFuture.supplyAsync(() -> "ready");

    int later() {
        return IntStream.range(0, 1000).parallel().map(i -> i * i).sum();
    }
}
