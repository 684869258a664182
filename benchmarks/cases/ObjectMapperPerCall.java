// JDK 17 to latest
import com.fasterxml.jackson.databind.ObjectMapper;

/** Writes a small object as JSON with a new mapper or a shared one. */
final class ObjectMapperPerCall extends Case {
    public static final class Order {
        public int id = 4711;
        public String symbol = "ACME";
    }

    private static final ObjectMapper MAPPER = new ObjectMapper();

    long pattern(int turn) throws Exception {
        return keep(new ObjectMapper().writeValueAsString(new Order()));
    }

    long fix(int turn) throws Exception {
        return keep(MAPPER.writeValueAsString(new Order()));
    }
}
