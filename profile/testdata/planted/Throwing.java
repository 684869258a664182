package planted;

/** An exception serves as a return value. */
final class Throwing implements Runnable {
    static int parse(String text) {
        try {
            return Integer.parseInt(text); // planted
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    public void run() {
        Planted.kept = new IllegalStateException(); // decoy
        while (Planted.running()) {
            Planted.sum += parse("hunter2");
        }
    }
}
