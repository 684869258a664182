public class Decoder {
    enum Kind { ADD, CANCEL, TRADE, HALT, RESUME }

    int decode(byte[] codes) {
        int total = 0;
        for (byte code : codes) {
            Kind kind = Kind.values()[code]; // want enum-values-in-loop
            switch (kind) { // ecj fills the table of this switch in a method that calls values()
                case ADD: total++; break;
                default: total--;
            }
        }
        return total;
    }
}
