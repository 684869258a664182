import java.io.BufferedInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.sql.PreparedStatement;
import java.sql.SQLException;

class Streams {
    final HttpClient shared = HttpClient.newHttpClient();

    int read(String name, InputStream unknown) throws IOException {
        InputStream bare = new FileInputStream(name);
        InputStream buffered = new BufferedInputStream(new FileInputStream(name));
        int sum = bare.read();
        for (int b; (b = bare.read()) >= 0; ) { // want unbuffered-io, as a warning
            sum += b + buffered.read() + unknown.read() + bare.read(new byte[512]);
        }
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
}
