import java.util.ArrayList;
import java.util.List;

public class Quotes {
    record Padded(long price, int size, boolean firm) {} // want padded-instances
    record Tight(long price, int size) {}
    record Passing(long price, int size, boolean firm) {}

    private final List<Object> kept = new ArrayList<>();

    long load(long[] prices) {
        long total = 0;
        for (long price : prices) {
            kept.add(new Padded(price, 1, true));
            kept.add(new Tight(price, 1));
            total += new Passing(price, 1, true).price();
        }
        return total;
    }
}
