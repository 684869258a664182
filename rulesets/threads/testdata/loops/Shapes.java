import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;

/** One method for each shape of loop that the facts tell apart. */
abstract class Shapes {
    static final int[] TABLE = {1, 2, 3};
    List<String> names;

    abstract void use(int n);

    void up() {
        for (int i = 0; i < 100; i++) use(i);
    }

    void down() {
        for (int i = 100; i > 0; i--) use(i - 1);
    }

    void stepped() {
        for (int i = 0; i < 100_000_000; i += 1_000_000) use(i);
    }

    void wide() {
        for (long i = 0; i < 100; i++) use(0);
    }

    void doubling() {
        for (int i = 1; i < 100; i *= 2) use(i);
    }

    void table() {
        for (int n : TABLE) use(n);
    }

    void array(int[] numbers) {
        for (int n : numbers) use(n);
    }

    void list(List<String> words) {
        for (String word : words) use(word.length());
    }

    void own() {
        for (String name : names) use(name.length());
    }

    void lines(BufferedReader in) {
        try {
            for (String line; (line = in.readLine()) != null; ) use(line.length());
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    void sometimes(int count) {
        for (int i = 0; i < count; i++) {
            if (i % 3 == 0) use(i);
        }
    }

    void early(int n) {
        if (n < 0) return;
        use(n);
    }

    void checked(int n) {
        if (n < 0) throw new IllegalArgumentException();
        use(n);
    }
}
