import java.net.URI;
import java.net.URL;

/** Hashes a new URL or URI. The host is a literal address, so no name is looked up: a lower bound. */
final class UrlAsKey extends Case {
    private String address = "http://127.0.0.1/orders/4711";

    long pattern(int turn) throws Exception {
        return new URL(address).hashCode();
    }

    long fix(int turn) throws Exception {
        return new URI(address).hashCode();
    }
}
