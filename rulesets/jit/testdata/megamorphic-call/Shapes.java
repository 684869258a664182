import java.util.List;
import java.util.function.IntUnaryOperator;

public class Shapes {
    interface Codec { int encode(int x); }

    static class Plain implements Codec { public int encode(int x) { return x; } }
    static class Twice implements Codec { public int encode(int x) { return 2 * x; } }
    static class NeverMade implements Codec { public int encode(int x) { return 3 * x; } }

    List<Object> all() { return List.of(new Circle(), new Square(), new Triangle(), new Plain(), new Twice()); }

    double mixed(List<Shape> shapes) {
        double total = 0;
        for (Shape shape : shapes) {
            total += shape.area(); // want megamorphic-call
            total += shape.name().length(); // all three run one method
            if (!(shape instanceof Circle)) total += shape.area();
        }
        return total;
    }

    double twoClasses(List<Codec> codecs, int n) {
        double total = 0;
        for (Codec codec : codecs) total += codec.encode(n);
        for (int i = 0; i < n; i++) total += onlyTwoReach(i % 2 == 0 ? new Circle() : new Square());
        return total;
    }

    private double onlyTwoReach(Shape shape) { return shape.area(); }

    double notInLoop(Shape shape) { return shape.area(); }

    int lambdas(int n) {
        for (int i = 0; i < n; i++) n += apply(x -> x + 1, i) + apply(x -> x * 2, i) + apply(x -> -x, i);
        return n;
    }

    private int apply(IntUnaryOperator f, int x) {
        return f.applyAsInt(x); // want megamorphic-call
    }
}

interface Shape {
    double area();

    default String name() { return "shape"; }
}

class Circle implements Shape { public double area() { return Math.PI; } }
class Square implements Shape { public double area() { return 4; } }
class Triangle implements Shape { public double area() { return 0.5; } }
