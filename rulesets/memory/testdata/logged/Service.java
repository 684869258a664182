import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Code that is reported only beside a log with the matching symptom. */
class Service {
    static final Map<String, byte[]> CACHE = new HashMap<>();
    static final Map<String, byte[]> EVICTED = new HashMap<>();
    static final Map<String, byte[]> WEAK = new WeakHashMap<>();
    static final Map<Class<?>, byte[]> BY_CLASS = new HashMap<>();
    static final Map<String, byte[]> HANDED_OUT = new HashMap<>();
    static final List<String> FIXED = new ArrayList<>();
    static final byte[] ONCE = new byte[4 << 20];
    static final ClassLoader PLUGINS = new URLClassLoader(new URL[0]);
    final List<Long> prices = new ArrayList<>();

    static {
        FIXED.add("a");
    }

    Map<String, byte[]> remember(String key, byte[] data) {
        CACHE.put(key, data); // want static-collection-grows
        EVICTED.put(key, data);
        WEAK.put(key, data);
        BY_CLASS.put(key.getClass(), data);
        HANDED_OUT.put(key, data);
        return HANDED_OUT;
    }

    void forget(String key) {
        EVICTED.keySet().removeIf(key::equals);
    }

    int frames(int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            byte[] frame = new byte[600 * 1024]; // want humongous-array
            byte[] under = new byte[500 * 1024]; // want large-array-in-loop
            sum += frame[i] + under[i];
        }
        return sum;
    }

    Class<?> plugin(URL[] path) throws Exception {
        return new URLClassLoader(path).loadClass("Plugin"); // want class-generation
    }

    void record(long[] batch) {
        for (long price : batch) {
            prices.add(price); // want boxed-collection
        }
    }

    void grid(boolean[][] rows, int width) {
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new boolean[width]; // want large-boolean-array
        }
    }

    long measure() {
        System.gc(); // want system-gc-call
        return Runtime.getRuntime().freeMemory();
    }
}
