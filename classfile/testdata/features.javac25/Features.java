import java.lang.annotation.ElementType;
import java.util.function.Supplier;

@Features.Tagged(value = {"a", "b"}, size = 7, on = ElementType.FIELD, type = String.class, nested = @Deprecated)
public class Features {
    @interface Tagged {
        String[] value();
        int size();
        ElementType on();
        Class<?> type();
        Deprecated nested();
    }

    sealed interface Shape permits Point, Color {}
    record Point(int x, java.util.List<String> names) implements Shape {}
    enum Color implements Shape { RED }

    static final int INT = -100_000;
    static final long LONG = -5_000_000_000L;
    static final float FLOAT = 1.5f;
    static final double DOUBLE = -2.25;
    static final String TEXT = "nul\0 é € \uD83D\uDE00";

    int größe(Shape shape) throws java.io.IOException {
        return switch (shape) {
            case Color.RED -> 1;
            case Point p -> p.x();
        };
    }

    Supplier<Object> local() {
        return () -> new Object() {};
    }

    int switches(int key) {
        key += 1000;
        switch (key) {
            case -1: case 0: case 1: key = 5;
        }
        switch (key) {
            case -1000: case 1000: return 1;
            default: return new int[2][3].length;
        }
    }
}
