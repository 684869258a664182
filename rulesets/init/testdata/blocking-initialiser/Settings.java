import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;

public class Settings {
    static class Host {
        static final String NAME;

        static {
            try {
                NAME = InetAddress.getLocalHost().getHostName(); // want blocking-initialiser
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    static class Settled {
        static {
            try {
                Thread.sleep(100); // want blocking-initialiser
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    static class Limits {
        static final String TEXT = read("limits.txt"); // want blocking-initialiser
    }

    static class Bundled {
        static final InputStream DEFAULTS = Bundled.class.getResourceAsStream("defaults.txt");
    }

    static class OnDemand {
        static final Path FILE = Path.of("limits.txt");

        static String text() { return read(FILE.toString()); }
    }

    static String read(String name) {
        try {
            return Files.readString(Path.of(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
