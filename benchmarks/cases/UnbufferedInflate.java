import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Reads gzipped text byte by byte, without and with a buffer on top; figures are for one byte. */
final class UnbufferedInflate extends Case {
    private static final int LINES = 4096;
    private static final int LINE_BYTES = 8;
    private final byte[] packed;

    UnbufferedInflate() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            for (int i = 0; i < LINES; i++) {
                out.write(String.format("%07d\n", i * 31).getBytes("US-ASCII"));
            }
        }
        packed = bytes.toByteArray();
    }

    long pattern(int turn) throws Exception {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            long sum = 0;
            for (int b = in.read(); b >= 0; b = in.read()) {
                sum += b;
            }
            return sum;
        }
    }

    long fix(int turn) throws Exception {
        try (InputStream in = new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(packed)))) {
            long sum = 0;
            for (int b = in.read(); b >= 0; b = in.read()) {
                sum += b;
            }
            return sum;
        }
    }

    int operations() {
        return LINES * LINE_BYTES;
    }
}
