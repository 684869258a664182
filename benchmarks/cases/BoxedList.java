import java.util.ArrayList;
import java.util.List;

/** Holds numbers in a list of the right capacity or in an array; bytes are for one item. */
final class BoxedList extends Case {
    private static final int ITEMS = 100_000;

    long pattern(int turn) {
        List<Integer> list = new ArrayList<>(ITEMS);
        for (int i = 0; i < ITEMS; i++) {
            list.add(1000 + i);
        }
        return keep(list);
    }

    long fix(int turn) {
        int[] array = new int[ITEMS];
        for (int i = 0; i < ITEMS; i++) {
            array[i] = 1000 + i;
        }
        return keep(array);
    }

    int operations() {
        return ITEMS;
    }
}
