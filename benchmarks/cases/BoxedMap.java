import java.util.HashMap;
import java.util.Map;

/** Maps numbers in a HashMap or in two half-full arrays; bytes are for one entry. */
final class BoxedMap extends Case {
    private static final int SLOTS = 1 << 17;
    private static final int ITEMS = SLOTS / 2;

    long pattern(int turn) {
        Map<Integer, Integer> map = new HashMap<>(SLOTS);
        for (int i = 1000; i < 1000 + ITEMS; i++) {
            map.put(i * 31, i);
        }
        return keep(map);
    }

    long fix(int turn) {
        int[] keys = new int[SLOTS];
        int[] values = new int[SLOTS];
        for (int i = 1000; i < 1000 + ITEMS; i++) {
            int slot = i * 31 % SLOTS;
            while (keys[slot] != 0) {
                slot = (slot + 1) % SLOTS;
            }
            keys[slot] = i * 31;
            values[slot] = i;
        }
        return keep(keys) + keep(values);
    }

    int operations() {
        return ITEMS;
    }
}
