import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Writes a file byte by byte, without and with a buffer; figures are for one byte. */
final class UnbufferedWrite extends Case {
    private static final int BYTES = 16 * 1024;
    private final File file = File.createTempFile("benchmark", null);

    UnbufferedWrite() throws IOException {
        file.deleteOnExit();
    }

    long pattern(int turn) throws Exception {
        try (OutputStream out = new FileOutputStream(file)) {
            for (int i = 0; i < BYTES; i++) {
                out.write(i);
            }
            return 0;
        }
    }

    long fix(int turn) throws Exception {
        try (OutputStream out = new BufferedOutputStream(new FileOutputStream(file))) {
            for (int i = 0; i < BYTES; i++) {
                out.write(i);
            }
            return 0;
        }
    }

    int operations() {
        return BYTES;
    }
}
