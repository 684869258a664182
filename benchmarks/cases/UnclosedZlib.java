import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.zip.Deflater;

/** Compresses a block with a Deflater, and ends it or not. Bytes are Linux's count of resident memory. */
final class UnclosedZlib extends Case {
    private static final int PAGE = 4096;
    private final byte[] text = new byte[1024];
    private final byte[] packed = new byte[1024];

    long pattern(int turn) throws Exception {
        return keep(compress());
    }

    long fix(int turn) throws Exception {
        compress().end();
        return 0;
    }

    long bytes() {
        try {
            return PAGE * Long.parseLong(Files.readAllLines(Paths.get("/proc/self/statm")).get(0).split(" ")[1]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Deflater compress() throws InterruptedException {
        Thread.sleep(1); // Keeps the calls in a slice few, and with them the memory that is lost.
        Deflater deflater = new Deflater();
        deflater.setInput(text);
        deflater.finish();
        deflater.deflate(packed);
        return deflater;
    }
}
