import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.Deflater;

/**
 * A web shop that serves a fixed number of requests. Each argument, NAME=NUMBER, gives it one
 * more way to trouble a collector. Sizes are in KiB unless the name says otherwise.
 */
public final class Shop {
    private static final Map<String, Integer> SETTINGS = new HashMap<>();

    private final int requests = setting("requests", 2000);
    private final int page = setting("page", 512); // garbage of each request
    private final int think = setting("think", 100); // thousands of multiplications in each
    private final int sleepMicros = setting("sleepMicros", 0);
    private final Line[] catalog = new Line[setting("catalogMb", 8) * 1024]; // lives to the end
    private final int loadOver = setting("loadOver", 1); // requests that it takes to fill
    private final int lookups = setting("lookups", 0); // or filled on demand, so ever more slowly
    private final int restock = setting("restock", 0); // catalog replaced by each request
    private final int cart = setting("cart", 0); // kept for the next cartLife requests
    private final Line[] carts = new Line[setting("cartLife", 1)];
    private final int reportMb = setting("reportMb", 0); // built at once, every reportEvery
    private final int reportEvery = setting("reportEvery", 0);
    private final int image = setting("image", 0); // one array, every imageEvery
    private final int imageEvery = setting("imageEvery", 1);
    private final int audit = setting("audit", 0); // never let go
    private final int gcEvery = setting("gcEvery", 0);
    private final int plugins = setting("plugins", 0); // classes defined by each request
    private final int dumpEvery = setting("dumpEvery", 0);
    private final int weak = setting("weak", 0); // weak references made by each request
    private final int forecasts = setting("forecasts", 0); // long loops on another thread
    private final int zips = setting("zips", 0); // JNI critical sections on another thread

    private final List<Line> auditLog = new ArrayList<>();
    private final Object[] listeners = new Object[weak * 200];
    private static volatile Object result;

    /** A list of these weighs 256 bytes a link. */
    private static final class Line {
        final long[] fields = new long[27];
        final Line next;

        Line(Line next) {
            this.next = next;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        for (String arg : args) {
            SETTINGS.put(arg.substring(0, arg.indexOf('=')), Integer.valueOf(arg.substring(arg.indexOf('=') + 1)));
        }
        Shop shop = new Shop();
        if (!SETTINGS.isEmpty()) {
            throw new IllegalArgumentException("no such settings: " + SETTINGS.keySet());
        }
        Thread backOffice = new Thread(shop::backOffice);
        backOffice.setDaemon(true);
        backOffice.start();
        for (int request = 0; request < shop.requests; request++) {
            shop.serve(request);
            shop.misbehave(request + 1);
        }
        result = shop;
    }

    private static int setting(String name, int otherwise) {
        return SETTINGS.containsKey(name) ? SETTINGS.remove(name) : otherwise;
    }

    private static Line lines(int kib) {
        Line first = null;
        for (int i = 0; i < 4 * kib; i++) {
            first = new Line(first);
        }
        return first;
    }

    private void serve(int request) {
        for (int i = 0; i < page; i++) {
            result = lines(1);
        }
        for (int i = 0; i < think; i++) {
            result = hash(request, 1000);
        }
        for (int i = 0; i < lookups; i++) {
            int item = (int) ((hash(request * lookups + i, 2) >>> 1) % catalog.length);
            catalog[item] = catalog[item] == null ? lines(1) : catalog[item];
        }
        for (long i = (long) catalog.length * request / loadOver; lookups == 0 && i < Math.min(catalog.length, catalog.length * (request + 1L) / loadOver); i++) {
            catalog[(int) i] = lines(1);
        }
        for (int i = 0; i < restock; i++) {
            catalog[(request * restock + i) % catalog.length] = lines(1);
        }
        carts[request % carts.length] = lines(cart);
        if (sleepMicros > 0) {
            LockSupport.parkNanos(sleepMicros * 1000L);
        }
    }

    private void misbehave(int served) {
        if (audit > 0) {
            auditLog.add(lines(audit));
        }
        if (every(reportEvery, served)) {
            Line[] report = new Line[reportMb * 64];
            for (int i = 0; i < report.length; i++) {
                report[i] = lines(16);
            }
            result = report;
        }
        if (image > 0 && every(imageEvery, served)) {
            result = new byte[image * 1024];
        }
        if (every(gcEvery, served)) {
            System.gc();
        }
        if (every(dumpEvery, served)) {
            result = Thread.getAllStackTraces();
        }
        for (int i = 0; i < plugins; i++) {
            result = Proxy.newProxyInstance(new URLClassLoader(new URL[0]), new Class<?>[] {Runnable.class}, (proxy, method, args) -> null);
        }
        for (int i = 0; i < weak; i++) {
            listeners[(served * weak + i) % listeners.length] = new WeakReference<>(new Object());
        }
    }

    private static boolean every(int period, int served) {
        return period > 0 && served % period == 0;
    }

    private void backOffice() {
        for (int i = 0; forecasts > 0 && i < 30_000; i++) {
            result = hash(i, 100); // Only compiled loops lose their safepoint polls.
        }
        for (int i = 0; i < forecasts; i++) {
            result = hash(i, 250_000_000);
        }
        byte[] in = new byte[zips > 0 ? 1 << 17 : 0];
        byte[] out = new byte[in.length];
        for (int i = 0; i < zips; i++) {
            Deflater deflater = new Deflater();
            deflater.setInput(in);
            deflater.finish();
            deflater.deflate(out);
            deflater.end();
        }
    }

    private static long hash(long value, int rounds) {
        for (int i = 0; i < rounds; i++) {
            value = (value ^ value >>> 31) * 0x9E3779B97F4A7C15L + i;
        }
        return value;
    }
}
