import java.util.Arrays;
import java.util.Random;

/** Switches over 4 keys in random order, as strings or as constants of an enum. */
final class StringSwitch extends Case {
    enum Key {
        key$N, // times 4
    }

    private final String[] names = new String[4096];
    private final Key[] keys = new Key[4096];

    {
        Random random = new Random(1);
        Arrays.setAll(names, i -> "key" + (1 + random.nextInt(4)));
        Arrays.setAll(keys, i -> Key.valueOf(names[i]));
    }

    long pattern(int turn) {
        switch (names[turn & 4095]) {
            case "key$N": return $N * $N; // times 4
            default: return 0;
        }
    }

    long fix(int turn) {
        switch (keys[turn & 4095]) {
            case key$N: return $N * $N; // times 4
            default: return 0;
        }
    }
}
