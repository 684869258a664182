import java.util.List;
import java.util.concurrent.TimeUnit;

public class Decoder {
    enum Kind { ADD, CANCEL, TRADE, HALT, RESUME }
    enum Side { BUY, SELL }

    private static final Kind[] KINDS = Kind.values();
    private Kind[] cached;

    void decode(byte[] codes, List<Object> out) {
        for (byte code : codes) {
            out.add(Kind.values()[code]); // want enum-values-in-loop
            out.add(TimeUnit.values()[code]); // want enum-values-in-loop
            out.add(KINDS[code]);
            out.add(Side.values()[code]);
            out.add(Kind.values().length);
            out.add(find(code));
            out.add(lazily()[code]);
        }
        for (Kind kind : Kind.values()) {
            out.add(kind);
        }
    }

    private Kind find(int code) {
        for (Kind kind : Kind.values()) { // want enum-values-in-loop
            if (kind.ordinal() == code) return kind;
        }
        throw new IllegalArgumentException("not one of " + Kind.values()[0]);
    }

    private Kind[] lazily() {
        if (cached == null) cached = Kind.values();
        return cached;
    }
}
