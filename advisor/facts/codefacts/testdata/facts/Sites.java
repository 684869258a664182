import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Each call of probe is followed by the tags of TestFacts that hold there; no others may. */
public class Sites {
    static int state;
    private Object cache;

    static void probe() { state++; }

    static {
        for (int i = 0; i < 3; i++) fromInitialiser();
    }

    static void fromInitialiser() {
        probe(); // once
    }

    public static void main(String[] args) {
        probe(); // once
        for (String arg : args) {
            probe(); // loop in_loop repeats
            fromLoop();
        }
    }

    static void fromLoop() {
        probe(); // repeats
        twoCallsFromLoop();
    }

    static void twoCallsFromLoop() {
        probe(); // distant
    }

    void nested(int[][] rows) {
        for (int[] row : rows) {
            for (int x : row) {
                probe(); // loop nested in_loop repeats
                if (x < 0) {
                    probe(); // throws
                    throw new IllegalArgumentException();
                }
            }
            try {
                state /= row[0];
            } catch (ArithmeticException e) {
                probe(); // loop handler
            }
        }
    }

    void lockIsNoLoop() {
        synchronized (this) {
            probe(); // lock
        }
        probe();
    }

    Object lazily() {
        if (cache == null) {
            probe(); // once
            cache = new Object();
        }
        probe();
        return cache;
    }

    void callbacks(List<String> names, Optional<String> name) {
        names.forEach(n -> probe()); // in_loop repeats
        names.stream().filter(n -> { probe(); return true; }).count(); // in_loop repeats
        name.ifPresent(n -> probe());
        times(3, i -> probe()); // in_loop repeats
        times(3, new IntConsumer() {
            public void accept(int i) { probe(); } // in_loop repeats
        });
    }

    private void times(int n, IntConsumer action) {
        for (int i = 0; i < n; i++) action.accept(i);
    }

    @interface Test {}

    @interface Generated {}

    @Generated
    void generated(int n) {
        while (n-- > 0) probe();
    }
}

class SitesTest {
    @Sites.Test
    void loops() {
        while (Sites.state < 9) Sites.probe(); // loop once
    }
}
