import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** Copies 64 KiB from a buffered stream into memory, by the byte or through an array. */
final class BytewiseCopy extends Case {
    private static final byte[] DATA = new byte[64 * 1024];
    private final ByteArrayOutputStream out = new ByteArrayOutputStream(DATA.length);

    long pattern(int turn) throws Exception {
        InputStream in = open();
        for (int b; (b = in.read()) >= 0; ) {
            out.write(b);
        }
        return out.size();
    }

    long fix(int turn) throws Exception {
        InputStream in = open();
        byte[] block = new byte[4096];
        for (int n; (n = in.read(block)) >= 0; ) {
            out.write(block, 0, n);
        }
        return out.size();
    }

    private InputStream open() {
        out.reset();
        return new BufferedInputStream(new ByteArrayInputStream(DATA));
    }
}
