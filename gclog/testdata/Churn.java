import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a collector some of everything: short-lived garbage, a cache that turns over, large arrays,
 * weak references, a thread dump and one System.gc(). It ends by printing the JVM's own counts.
 *
 * <p>Arguments: megabytes to allocate, megabytes to keep, and optionally "chatty" to print as it goes.
 */
public class Churn {
    static final int BLOCK = 4096;
    static Object sink;

    public static void main(String[] args) throws Exception {
        int steps = Integer.parseInt(args[0]) * (1 << 20) / BLOCK;
        Object[] cache = new Object[Integer.parseInt(args[1]) * (1 << 20) / BLOCK];
        List<WeakReference<Object>> weak = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            sink = new byte[BLOCK];
            if (step % 2 == 0) cache[step / 2 % cache.length] = sink;
            if (step % 64 == 0) weak.add(new WeakReference<>(sink));
            if (step % 2048 == 0) {
                sink = new byte[700 << 10];
                Thread.sleep(2);
                if (args.length > 2) System.out.println("order " + step + " paid with s3cret in 12.5ms");
            }
            if (step == steps / 3) Thread.getAllStackTraces();
            if (step == steps / 2) System.gc();
        }
        for (GarbageCollectorMXBean bean : ManagementFactory.getGarbageCollectorMXBeans()) {
            System.out.println("bean " + bean.getName() + ": " + bean.getCollectionCount());
        }
    }
}
