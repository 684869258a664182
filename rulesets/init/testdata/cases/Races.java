class Races {
    static class Left {
        static final Object PEER = Right.make(); // want initialiser-cycle, as a warning

        static Object make() { return new Object(); }
    }

    static class Right {
        static final Object PEER = Left.make();

        static Object make() { return new Object(); }
    }

    void race() {
        new Thread(() -> Left.make()).start();
        new Thread(() -> Right.make()).start();
    }

    static class Node {
        static final Node EMPTY = Leaf.of(); // want initialiser-cycle, as a warning
    }

    static class Leaf extends Node {
        static final Object LOCK = new Object();

        static Leaf of() { return new Leaf(); }
    }

    Node node() {
        return Node.EMPTY;
    }

    Node leaf() {
        return Leaf.of();
    }

    /** Whoever uses the subclass has an instance of the parent already. */
    static class Value {
        static final Value ZERO = Small.of(); // want initialiser-cycle
    }

    static class Small extends Value {
        static final Object LOCK = new Object();

        static Small of() { return new Small(); }
    }

    Value value() {
        return Value.ZERO;
    }

    Value shrink(Value from) {
        return Small.of();
    }
}
