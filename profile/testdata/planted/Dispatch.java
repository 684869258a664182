package planted;

/** A hot megamorphic call, among calls on the same type that are cold or see one class. */
final class Dispatch implements Runnable {
    interface Shape {
        int area(int scale);
    }

    static final class Square implements Shape {
        public int area(int scale) { return scale * scale; }
    }

    static final class Circle implements Shape {
        public int area(int scale) { return 3 * scale * scale; }
    }

    static final class Strip implements Shape {
        public int area(int scale) { return scale; }
    }

    static final class Wedge implements Shape {
        public int area(int scale) { return scale * scale / 2; }
    }

    static Shape shape(int kind) {
        switch (kind % 4) {
            case 0: return new Square();
            case 1: return new Circle();
            case 2: return new Strip();
            default: return new Wedge();
        }
    }

    static long atStart(Shape[] shapes) {
        long total = 0;
        for (Shape shape : shapes) {
            total += shape.area(1); // decoy: runs once
        }
        return total;
    }

    static long alike(Shape[] shapes) {
        long total = 0;
        for (Shape shape : shapes) {
            total += shape.area(2); // decoy: hot, with one receiver
        }
        return total;
    }

    static long mixed(Shape[] shapes) {
        long total = 0;
        for (Shape shape : shapes) {
            total += shape.area(3); // planted
        }
        return total;
    }

    public void run() {
        Shape[] mixed = new Shape[1000];
        Shape[] alike = new Shape[1000];
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = shape(i);
            alike[i] = shape(0);
        }
        Planted.sum = atStart(mixed);
        while (Planted.running()) {
            for (int i = 0; i < 100; i++) {
                Planted.sum += mixed(mixed) + alike(alike);
            }
        }
    }
}
