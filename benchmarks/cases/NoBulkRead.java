import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads 4 KiB through a stream that passes on only read(), or the bulk read too. */
final class NoBulkRead extends Case {
    private static class Bytewise extends InputStream {
        final InputStream source = new ByteArrayInputStream(DATA);

        public int read() throws IOException {
            return source.read();
        }
    }

    private static final class Bulk extends Bytewise {
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return source.read(buffer, offset, length);
        }
    }

    private static final byte[] DATA = new byte[4096];
    private final byte[] buffer = new byte[DATA.length];

    long pattern(int turn) throws Exception {
        return drain(new Bytewise());
    }

    long fix(int turn) throws Exception {
        return drain(new Bulk());
    }

    private long drain(InputStream in) throws IOException {
        keep(in); // Or the JIT removes the lock that the source takes in each call.
        return in.read(buffer);
    }
}
