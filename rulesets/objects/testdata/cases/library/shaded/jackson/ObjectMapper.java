package shaded.jackson;

public class ObjectMapper {
    public native String writeValueAsString(Object value);
}
