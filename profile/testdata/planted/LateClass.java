package planted;

/** A second subclass arrives after the JIT has built on there being only one. */
final class LateClass implements Runnable {
    static class Codec {
        int encode(int x) { return x + 1; }
    }

    static final class Zip extends Codec { // planted
        @Override
        int encode(int x) { return x - 1; }
    }

    static Codec codec = new Codec();

    static int header(int x) { return codec.encode(x) ^ 1; }

    static int body(int x) { return codec.encode(x) ^ 2; }

    static int footer(int x) { return codec.encode(x) ^ 3; }

    public void run() {
        for (int i = 0; i < 1_000_000; i++) {
            Planted.sum += header(i) + body(i) + footer(i);
        }
        try {
            Class.forName("planted.LateClass$Zip");
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
