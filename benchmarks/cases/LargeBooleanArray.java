import java.util.BitSet;

/** Makes room for a million flags in a boolean[] or a BitSet. */
final class LargeBooleanArray extends Case {
    long pattern(int turn) {
        return keep(new boolean[1_000_000]);
    }

    long fix(int turn) {
        return keep(new BitSet(1_000_000));
    }
}
