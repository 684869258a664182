import java.util.Arrays;
import java.util.Random;

/** Calls an interface on SIZE classes in random order, or on one; figures are for one call. */
@Fork(sizes = {2, 3, 4})
final class MegamorphicCall extends Case {
    interface Shape {
        int area();
    }

    static final class Shape$N implements Shape { int side = $N; public int area() { return side * $N; } } // times 4

    private final Shape[] mixed = new Shape[1 << 16];
    private final Shape[] uniform = new Shape[mixed.length];

    {
        Shape[] kinds = {new Shape1(), new Shape2(), new Shape3(), new Shape4()};
        Random random = new Random(1);
        Arrays.setAll(mixed, i -> kinds[random.nextInt(SIZE)]);
        Arrays.fill(uniform, kinds[0]);
    }

    long pattern(int turn) {
        long sum = 0;
        for (Shape shape : mixed) {
            sum += shape.area();
        }
        return sum;
    }

    long fix(int turn) {
        long sum = 0;
        for (Shape shape : uniform) {
            sum += shape.area();
        }
        return sum;
    }

    int operations() {
        return mixed.length;
    }
}
