import java.util.function.Supplier;

@Marked.Mark("class")
public class Marked {
    @interface Mark { String[] value(); }

    @Mark("field")
    String name = " a".strip();

    @Mark({"method", "too"})
    Supplier<Object> method() {
        return () -> new Object() {
            public String toString() { return name.intern(); }
        };
    }

    static class Nested {
        String text(String s) { return s.trim(); }
    }
}
