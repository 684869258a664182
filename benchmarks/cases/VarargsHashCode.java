import java.util.Objects;

/** Hashes three fields with Objects.hash or by hand. */
final class VarargsHashCode extends Case {
    private String symbol = "ACME";
    private long price = 10_250;

    long pattern(int turn) {
        return Objects.hash(symbol, price, turn);
    }

    long fix(int turn) {
        return ((31 + symbol.hashCode()) * 31 + Long.hashCode(price)) * 31 + turn;
    }
}
