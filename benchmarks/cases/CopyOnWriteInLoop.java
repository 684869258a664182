import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Adds 1,000 items to a CopyOnWriteArrayList one by one, or in a batch. */
final class CopyOnWriteInLoop extends Case {
    private final List<String> words = Arrays.asList(words(1000));

    long pattern(int turn) {
        List<String> shared = new CopyOnWriteArrayList<>();
        for (String word : words) {
            shared.add(word);
        }
        return keep(shared);
    }

    long fix(int turn) {
        List<String> shared = new CopyOnWriteArrayList<>();
        List<String> batch = new ArrayList<>();
        for (String word : words) {
            batch.add(word);
        }
        shared.addAll(batch);
        return keep(shared);
    }
}
