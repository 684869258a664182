// JDK 21 to latest
import java.net.http.HttpClient;

/** Makes and closes an HttpClient, or uses a shared one. It opens no connection: a lower bound. */
final class ClientPerCall extends Case {
    private final HttpClient shared = HttpClient.newHttpClient();

    long pattern(int turn) {
        try (HttpClient client = HttpClient.newHttpClient()) {
            return keep(client.version());
        }
    }

    long fix(int turn) {
        return keep(shared.version());
    }

    long nanos() {
        return System.nanoTime();
    }
}
