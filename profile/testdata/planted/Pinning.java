package planted;

/** Virtual threads sleep while they hold a monitor. It needs JDK 21. */
final class Pinning implements Runnable {
    static void fetch() {
        try {
            synchronized (new Object()) {
                Thread.sleep(50); // planted
            }
            Thread.sleep(50); // decoy
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public void run() {
        try {
            while (Planted.running()) {
                Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, (Runnable) Pinning::fetch);
                Thread.sleep(40);
            }
        } catch (ReflectiveOperationException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
