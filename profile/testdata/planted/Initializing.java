package planted;

/** A static initialiser runs hot code that needs the class being initialised. */
final class Initializing implements Runnable {
    static final class Table {
        static int seed = 1;

        static {
            while (Planted.running()) {
                Planted.sum += fill();
            }
        }
    }

    static int fill() {
        int total = 0;
        for (int i = 0; i < 1000; i++) {
            total += entry(i);
        }
        return total;
    }

    static int entry(int i) {
        return i * Table.seed; // planted
    }

    public void run() {
        Planted.sum += Table.seed;
    }
}
