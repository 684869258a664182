import java.util.Arrays;
import java.util.Random;

/** Finds one of 32 keys, in random order, by a chain of equals or by a switch. */
final class LongEqualsChain extends Case {
    private final String[] keys = new String[4096];

    {
        Random random = new Random(1);
        Arrays.setAll(keys, i -> "key" + (1 + random.nextInt(32)));
    }

    long pattern(int turn) {
        String key = keys[turn & 4095];
        if (key.equals("key$N")) return $N * $N; // times 32
        return 0;
    }

    long fix(int turn) {
        switch (keys[turn & 4095]) {
            case "key$N": return $N * $N; // times 32
            default: return 0;
        }
    }
}
