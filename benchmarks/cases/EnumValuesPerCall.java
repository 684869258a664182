/** Indexes values() of an enum of 32 constants, or a kept copy. */
final class EnumValuesPerCall extends Case {
    enum Key {
        KEY$N, // times 32
    }

    private static final Key[] KEYS = Key.values();

    long pattern(int turn) {
        return keep(Key.values()[turn & 31]);
    }

    long fix(int turn) {
        return keep(KEYS[turn & 31]);
    }
}
