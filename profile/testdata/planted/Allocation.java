package planted;

/** One line allocates nearly everything. */
final class Allocation implements Runnable {
    static void header() {
        Planted.kept = new long[8]; // decoy
    }

    static void frame() {
        Planted.kept = new byte[16 * 1024]; // planted
    }

    static void trailer(int i) {
        Planted.kept = "frame " + i; // decoy
    }

    public void run() {
        for (int i = 0; Planted.running(); i++) {
            header();
            frame();
            trailer(i);
        }
    }
}
