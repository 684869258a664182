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
        static Leaf of() { return new Leaf(); }
    }

    Node nodes(int kind) {
        return kind == 0 ? Node.EMPTY : kind == 1 ? Node.EMPTY : kind == 2 ? Node.EMPTY : kind == 3 ? Node.EMPTY : Node.EMPTY;
    }

    Node leaves(int kind) {
        return kind == 0 ? Leaf.of() : kind == 1 ? Leaf.of() : kind == 2 ? Leaf.of() : kind == 3 ? Leaf.of() : Leaf.of();
    }

    /** Whoever uses the subclass has an instance of the parent already. */
    static class Value {
        static final Value ZERO = Small.of(); // want initialiser-cycle
    }

    static class Small extends Value {
        static Small of() { return new Small(); }
    }

    Value values(int kind) {
        return kind == 0 ? Value.ZERO : kind == 1 ? Value.ZERO : kind == 2 ? Value.ZERO : kind == 3 ? Value.ZERO : Value.ZERO;
    }

    Value shrink(Value from, int kind) {
        return kind == 0 ? Small.of() : kind == 1 ? Small.of() : kind == 2 ? Small.of() : kind == 3 ? Small.of() : Small.of();
    }
}
