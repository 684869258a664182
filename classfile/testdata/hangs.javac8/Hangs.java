import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Starts two threads on each shape of initialiser, and prints the shapes that hang. */
public class Hangs {
    static final CountDownLatch BOTH_STARTED = new CountDownLatch(2);
    static final CountDownLatch NEVER = new CountDownLatch(1);

    static class Left {
        static final Object PEER = meet() ? Right.PEER : null;
    }

    static class Right {
        static final Object PEER = meet() ? Left.PEER : null;
    }

    static class Shape {
        static final Object UNIT = linger() ? new Circle() : null;
    }

    static class Circle extends Shape {
        static Object make() { return new Circle(); }
    }

    /** No cycle: the interface has no default method. */
    interface Codec {
        Object PLAIN = linger() ? new Plain() : null;
    }

    static class Plain implements Codec {
        static Object make() { return new Plain(); }
    }

    static class Awaits {
        static final Object RESULT = CompletableFuture.supplyAsync(() -> "ready").join();
    }

    static boolean meet() {
        BOTH_STARTED.countDown();
        return await(BOTH_STARTED, 60_000);
    }

    static boolean linger() { return !await(NEVER, 1000); }

    static boolean await(CountDownLatch latch, long millis) {
        try {
            return latch.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    static Thread race(String name, Runnable first, Runnable second) {
        Thread thread = new Thread(first, name);
        thread.start();
        await(NEVER, 200);
        new Thread(second).start();
        return thread;
    }

    public static void main(String[] args) throws InterruptedException {
        Thread[] threads = {
            race("Hangs$Codec", () -> String.valueOf(Codec.PLAIN), () -> Plain.make()),
            race("Hangs$Awaits", () -> String.valueOf(Awaits.RESULT), () -> {}),
            race("Hangs$Left", () -> String.valueOf(Left.PEER), () -> String.valueOf(Right.PEER)),
            race("Hangs$Shape", () -> String.valueOf(Shape.UNIT), () -> Circle.make()),
        };
        threads[0].join(30_000);
        await(NEVER, 1500);
        for (Thread thread : threads) {
            if (thread.isAlive()) System.out.println(thread.getName());
        }
        Runtime.getRuntime().halt(0);
    }
}
