import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Writes 4 KiB through a filter that passes on only write(int), or the bulk write too. */
final class NoBulkWrite extends Case {
    private static class Bytewise extends FilterOutputStream {
        Bytewise(OutputStream out) {
            super(out);
        }

        public void write(int b) throws IOException {
            out.write(b);
        }
    }

    private static final class Bulk extends Bytewise {
        Bulk(OutputStream out) {
            super(out);
        }

        public void write(byte[] buffer, int offset, int length) throws IOException {
            out.write(buffer, offset, length);
        }
    }

    private static final byte[] DATA = new byte[4096];
    private final ByteArrayOutputStream sink = new ByteArrayOutputStream(DATA.length);

    long pattern(int turn) throws Exception {
        return fill(new Bytewise(sink));
    }

    long fix(int turn) throws Exception {
        return fill(new Bulk(sink));
    }

    private long fill(OutputStream out) throws IOException {
        sink.reset();
        out.write(DATA);
        return sink.size();
    }
}
