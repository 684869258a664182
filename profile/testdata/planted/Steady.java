package planted;

/** Nothing is wrong: arithmetic, in a method that is compiled once. */
final class Steady implements Runnable {
    static long mix(long x) {
        for (int i = 0; i < 20_000; i++) {
            x = x * 6364136223846793005L + (x >>> 29);
        }
        return x;
    }

    public void run() {
        while (Planted.running()) {
            Planted.sum = mix(Planted.sum + 1);
        }
    }
}
