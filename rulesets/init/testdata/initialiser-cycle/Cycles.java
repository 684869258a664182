class Cycles {
    static class Left {
        static final Object PEER = Right.make(); // want initialiser-cycle

        static Object make() { return new Object(); }
    }

    static class Right {
        static final Object PEER = Left.make();

        static Object make() { return new Object(); }
    }

    static class Shape {
        static final Shape UNIT = new Circle(); // want initialiser-cycle
    }

    static class Circle extends Shape {}

    /** Only the parent makes the subclass, so no thread can start there. */
    static class Order {
        static final Order NONE = new Empty();

        private static class Empty extends Order {
            private static int count;

            Runnable counter() {
                return new Runnable() { public void run() { count++; } };
            }
        }
    }

    enum Operation {
        PLUS { int apply(int x) { return x + 1; } };

        abstract int apply(int x);
    }

    /** An interface without default methods is not initialised with its classes. */
    interface Codec {
        Codec PLAIN = new Plain();
    }

    static class Plain implements Codec {}

    Object[] use() {
        return new Object[] {Left.PEER, Right.PEER, Shape.UNIT, new Circle(), Order.NONE, Operation.PLUS, Codec.PLAIN, new Plain()};
    }
}
