import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;

/** Reads a cached file byte by byte, without and with a buffer; figures are for one byte. */
final class UnbufferedRead extends Case {
    private static final int BYTES = 16 * 1024;
    private final File file = File.createTempFile("benchmark", null);

    UnbufferedRead() throws IOException {
        file.deleteOnExit();
        Files.write(file.toPath(), new byte[BYTES]);
    }

    long pattern(int turn) throws Exception {
        try (InputStream in = new FileInputStream(file)) {
            long sum = 0;
            for (int b = in.read(); b >= 0; b = in.read()) {
                sum += b;
            }
            return sum;
        }
    }

    long fix(int turn) throws Exception {
        try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
            long sum = 0;
            for (int b = in.read(); b >= 0; b = in.read()) {
                sum += b;
            }
            return sum;
        }
    }

    int operations() {
        return BYTES;
    }
}
