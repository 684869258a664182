import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;

class Heap {
    final boolean[] sieve = new boolean[1_000_000]; // want large-boolean-array
    final boolean[] ascii = new boolean[128];
    final List<Integer> ids = new ArrayList<>();
    final Map<Integer, Integer> index = new HashMap<>(1_000_000);
    final Inflater kept = new Inflater();

    void buffers(List<InputStream> streams, List<byte[]> frames) throws Exception {
        byte[] reused = new byte[64 * 1024];
        for (InputStream in : streams) {
            in.read(new byte[64 * 1024]); // want large-array-in-loop
            in.read(new byte[512]);
            in.read(reused);
            frames.add(new byte[64 * 1024]);
        }
    }

    void fill(List<Integer> few) {
        for (int i = 0; i < 1_000_000; i++) {
            ids.add(i); // want boxed-collection
        }
        for (int i = 0; i < 100; i++) {
            few.add(i);
        }
    }

    void put(int key, int value) {
        index.put(key, value); // want boxed-collection
    }

    void afterBatch() {
        System.gc(); // want system-gc-call, as a warning
    }

    long measure() {
        System.gc(); // want system-gc-call
        return Runtime.getRuntime().freeMemory();
    }

    static class Handle {
        long address;

        protected void finalize() {
            address = 0; // want finalizer, as a warning
        }
    }

    static class HandlePool {
        protected void finalize() {
            System.out.println("closed"); // want finalizer
        }
    }

    static class Guarded {
        protected final void finalize() {}
    }

    void compress(OutputStream out, byte[] data) throws Exception {
        try (OutputStream packed = new DeflaterOutputStream(out, new Deflater(9))) { // want unclosed-zlib
            packed.write(data);
        }
        Deflater ended = new Deflater();
        try {
            ended.deflate(data);
        } finally {
            ended.end();
        }
    }

    void retry(java.io.File file) {
        if (!file.delete()) {
            System.gc(); // want system-gc-call
            file.delete();
        }
    }

    abstract static class Entry extends InputStream {
        protected void finalize() throws Exception {
            close(); // want finalizer, as a warning
        }
    }

    void open(List<Handle> handles, int count) {
        for (int i = 0; i < count; i++) handles.add(new Handle());
    }

    final Engine engine = new Engine();

    static class Engine {
        long address;

        protected void finalize() {
            address = 0; // want finalizer
        }
    }

    static class Peer {
        native void free();

        protected void finalize() {
            free(); // want finalizer
        }
    }

    NativeBuffer buffer = new NativeBuffer();

    static class NativeBuffer {
        long address;

        protected void finalize() {
            address = 0; // want finalizer, as a warning
        }
    }

    void twice() {
        System.gc(); // want system-gc-call
        System.gc(); // want system-gc-call
    }

    void release() {
        collectGarbage();
    }

    void collectGarbage() {
        System.gc(); // want system-gc-call
    }

    static class Viewer extends javax.swing.JPanel {
        void clear() {
            System.gc(); // want system-gc-call
        }
    }

    abstract static class Watched extends InputStream {
        protected void finalize() {
            System.err.println("not closed"); // want finalizer
        }
    }

    void sweep(java.util.concurrent.Executor timer) {
        timer.execute(() -> System.gc()); // want system-gc-call
    }

    private void forget() {
        System.gc(); // want system-gc-call
    }
}
