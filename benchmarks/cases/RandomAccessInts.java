import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;

/** Reads a table of ints from a cached file, one by one or as a block; figures are for one int. */
final class RandomAccessInts extends Case {
    private static final int INTS = 4096;
    private final File file = File.createTempFile("benchmark", null);

    RandomAccessInts() throws IOException {
        file.deleteOnExit();
        Files.write(file.toPath(), new byte[INTS * Integer.BYTES]);
    }

    long pattern(int turn) throws Exception {
        try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
            long sum = 0;
            for (int i = 0; i < INTS; i++) {
                sum += in.readInt();
            }
            return sum;
        }
    }

    long fix(int turn) throws Exception {
        try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
            ByteBuffer block = ByteBuffer.allocate(INTS * Integer.BYTES);
            in.readFully(block.array());
            long sum = 0;
            while (block.hasRemaining()) {
                sum += block.getInt();
            }
            return sum;
        }
    }

    int operations() {
        return INTS;
    }
}
