import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.net.Socket;
import java.net.http.HttpClient;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.zip.GZIPInputStream;

class Streams {
    final HttpClient shared = HttpClient.newHttpClient();

    int read(String name, InputStream unknown) throws IOException {
        InputStream bare = new FileInputStream(name);
        InputStream buffered = new BufferedInputStream(new FileInputStream(name));
        int sum = bare.read();
        for (int b; (b = bare.read()) >= 0; ) { // want unbuffered-io, as a warning
            sum += b + buffered.read() + unknown.read();
        }
        for (int n; (n = bare.read(new byte[512])) >= 0; ) sum += n;
        return sum;
    }

    void write(String name, long[] prices) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new FileOutputStream(name))) {
            for (int i = 0; i < 4; i++) {
                out.write(0);
            }
            for (long price : prices) {
                out.writeLong(price); // want unbuffered-io, as a warning
            }
        }
    }

    static class Bytewise extends InputStream {
        InputStream source;

        public int read() throws IOException {
            return source.read(); // want no-bulk-read, as a warning
        }
    }

    static class Bulk extends InputStream {
        InputStream source;

        public int read() throws IOException {
            return source.read();
        }

        public int read(byte[] buffer, int offset, int length) throws IOException {
            return source.read(buffer, offset, length);
        }
    }

    static class Inherits extends FilterInputStream {
        Inherits(InputStream source) {
            super(source);
        }

        public int read() throws IOException {
            return in.read();
        }
    }

    static class Empty extends InputStream {
        public int read() {
            return -1;
        }
    }

    void queries(PreparedStatement statement, int[] ids) throws SQLException {
        for (int id : ids) {
            statement.setInt(1, id);
            statement.executeQuery().close(); // want query-in-loop
            statement.addBatch();
        }
        statement.executeQuery().close();
    }

    void fetch() throws Exception {
        HttpClient.newHttpClient().send(null, null); // want client-per-call
        shared.send(null, null);
    }

    void pad(FileOutputStream out, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            out.write(0); // want unbuffered-io
        }
    }

    int checksums(String name) throws IOException {
        return checksum(new DataInputStream(new FileInputStream(name))) + guarded(new FileInputStream(name));
    }

    int checksum(InputStream in) throws IOException {
        int sum = 0;
        for (int b; (b = in.read()) != -1; ) sum += b; // want unbuffered-io, as a warning
        return sum;
    }

    int guarded(InputStream in) throws IOException {
        if (!(in instanceof BufferedInputStream)) in = new BufferedInputStream(in);
        int sum = 0;
        for (int b; (b = in.read()) != -1; ) sum += b;
        return sum;
    }

    int inflate(InputStream packed) throws IOException {
        InputStream below = new GZIPInputStream(new BufferedInputStream(packed));
        InputStream above = new BufferedInputStream(new GZIPInputStream(packed));
        int sum = 0;
        for (int b; (b = below.read()) != -1; ) sum += b; // want unbuffered-io, as a warning
        for (int b; (b = above.read()) != -1; ) sum += b;
        return sum;
    }

    void table(String name, int[] offsets, int[] lengths) throws IOException {
        RandomAccessFile file = new RandomAccessFile(name, "r");
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = file.readInt(); // want unbuffered-io, as a warning
            lengths[i] = file.readInt(); // want unbuffered-io
        }
        for (int i = 0; i < offsets.length; i++) {
            file.seek(offsets[i]);
            lengths[i] = file.read();
        }
    }

    int firstLine(FileInputStream in) throws IOException {
        int length = 0;
        while (in.read() != '\n') length++; // want unbuffered-io
        return length;
    }

    void rows(FileOutputStream out, byte[][] rows, int count) throws IOException {
        for (int plane = 0; plane < count; plane++) {
            for (byte[] row : rows) {
                out.write(row.length); // want unbuffered-io
                out.write(row);
            }
        }
    }

    void drain(Socket socket) throws IOException {
        InputStream in = socket.getInputStream();
        while (in.read() != -1) {} // want unbuffered-io
    }

    int readSettings(FileInputStream in) throws IOException {
        int sum = 0;
        for (int b; (b = in.read()) != -1; ) sum += b; // want unbuffered-io
        return sum;
    }

    static class Buffering extends InputStream {
        byte[] buffer;
        int at;

        public int read() {
            if (at == buffer.length) buffer = new byte[Math.max(1, at)]; // want no-bulk-read, as a warning
            return buffer[at++] & 0xff;
        }
    }

    static class Counting extends InputStream {
        int next;

        public int read() {
            return next++ & 0xff; // want no-bulk-read
        }
    }

    static class Numbers extends InputStream {
        InputStream source;

        public int read() throws IOException {
            return source.read(); // want no-bulk-read
        }

        public int readShort() throws IOException {
            return read() << 8 | read();
        }
    }

    static class TerminalInput extends InputStream {
        public int read() throws IOException {
            return System.in.read(); // want no-bulk-read
        }
    }

    static class Metered extends FilterOutputStream {
        long bytes;

        Metered(OutputStream out) {
            super(out);
        }

        public void write(int b) throws IOException {
            out.write(b); // want no-bulk-write, as a warning
            bytes++;
        }
    }

    static class BulkSink extends OutputStream {
        OutputStream out;

        public void write(int b) throws IOException {
            out.write(b);
        }

        public void write(byte[] buffer, int offset, int length) throws IOException {
            out.write(buffer, offset, length);
        }
    }

    static class InheritingSink extends BulkSink {
        public void write(int b) throws IOException {
            out.write(b);
        }
    }

    static class Escaping extends OutputStream {
        OutputStream out;

        public void write(int b) throws IOException {
            if (b == '"') out.write('\\'); // want no-bulk-write
            out.write(b);
        }
    }

    static class NumberSink extends OutputStream {
        OutputStream out;

        public void write(int b) throws IOException {
            out.write(b); // want no-bulk-write
        }

        public void writeShort(int n) throws IOException {
            write(n >> 8);
            write(n);
        }
    }

    static class Discarding extends OutputStream {
        public void write(int b) {}
    }

    static class KeptOpen extends FilterOutputStream {
        KeptOpen(OutputStream out) {
            super(out); // want no-bulk-write, as a warning
        }

        public void close() {}
    }

    static class Symbols extends InputStream {
        InputStream source;

        public int read() throws IOException {
            return source.read(); // want no-bulk-read
        }
    }

    int symbol(Symbols in) throws IOException {
        return in.read();
    }

    int records(String name) throws IOException {
        DataInputStream in = new DataInputStream(new FileInputStream(name));
        int count = in.readShort();
        for (int i = 0; i < count; i++) {
            System.out.println(in.readByte()); // want unbuffered-io
        }
        return count;
    }

    int zeroEnded(FileInputStream in) throws IOException {
        int length = 0;
        while (in.read() > 0) length++; // want unbuffered-io
        return length;
    }

    int comment(byte[] packed) throws IOException {
        InputStream in = new GZIPInputStream(new java.io.ByteArrayInputStream(packed));
        int length = 0;
        while (in.read() >= 0) length++; // want unbuffered-io
        return length;
    }

    static class LineEnds extends InputStream {
        InputStream source;

        public int read() throws IOException {
            int b = source.read(); // want no-bulk-read
            return b == '\r' ? '\n' : b;
        }
    }

    int field(FileInputStream in, int separator) throws IOException {
        int length = 0;
        while (in.read() != separator) length++; // want unbuffered-io
        return length;
    }

    void rest(FileInputStream in, byte[] block) throws IOException {
        in.read(block);
        while (in.read() != -1) {} // want unbuffered-io
    }

    int command(String name) throws IOException {
        DataInputStream in = new DataInputStream(new FileInputStream(name));
        int length = 0;
        while (in.readByte() != 0) length++; // want unbuffered-io
        int end = in.readShort();
        for (int at = 0; at < end; ) at += 1 + in.readByte(); // want unbuffered-io
        return length;
    }
}
