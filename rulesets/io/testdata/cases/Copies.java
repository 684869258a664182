import java.io.DataInput;
import java.io.DataOutput;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;

class Copies {
    void pump(InputStream in, OutputStream out) throws IOException {
        for (int b; (b = in.read()) != -1; ) out.write(b); // want bytewise-copy, as a warning
    }

    String text(Reader in) throws IOException {
        StringBuilder text = new StringBuilder();
        int c = in.read();
        while (c >= 0) {
            text.append((char) c);
            c = in.read(); // want bytewise-copy, as a warning
        }
        return text.toString();
    }

    static class Bytes {
        byte[] items;

        public void writeExternal(DataOutput out) throws IOException {
            for (byte item : items) out.writeByte(item); // want bytewise-copy, as a warning
        }

        public void readExternal(DataInput in) throws IOException {
            for (int i = 0; i < items.length; i++) items[i] = in.readByte(); // want bytewise-copy, as a warning
        }
    }

    void fromResource(OutputStream out) throws IOException {
        InputStream in = Copies.class.getResourceAsStream("banner");
        for (int b; (b = in.read()) != -1; ) out.write(b); // want bytewise-copy
    }

    void copyPassword(InputStream in, OutputStream out) throws IOException {
        for (int b; (b = in.read()) != -1; ) out.write(b); // want bytewise-copy
    }

    void decoded(Streams.Bulk in, OutputStream out) throws IOException {
        for (int b; (b = in.read()) != -1; ) out.write(b); // want bytewise-copy
    }

    void fromFile(FileInputStream in, OutputStream out) throws IOException {
        for (int b; (b = in.read()) != -1; ) out.write(b); // want unbuffered-io, as a warning
    }

    void worksOnEach(InputStream in, OutputStream out, byte[] items) throws IOException {
        for (int b; (b = in.read()) != -1; ) out.write(b ^ 0x5a);
        for (int b; (b = in.read()) != -1; ) if (b != '\r') out.write(b);
        for (int b; (b = in.read()) != -1 && b != '\n'; ) out.write(b);
        line:
        for (int b; (b = in.read()) >= 0; out.write(b)) {
            switch (b) {
                case '\r', '\n' -> { break line; }
                default -> {}
            }
        }
        for (byte item : items) out.write(item + 1);
        for (int i = 0; i < items.length; i++) out.write(items[0]);
        for (int i = 0; i < 4; i++) out.write(items[i]);
    }

    void number(OutputStream out, long n, int width) throws IOException {
        byte[] digits = new byte[width];
        for (int i = 0; i < width; i++) digits[i] = (byte) (n >> 8 * i);
        for (int i = 0; i < width; i++) out.write(digits[width - 1 - i]); // want bytewise-copy
    }
}
