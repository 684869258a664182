abstract class Part {
    static final Part SPARE = new Pin();

    Part next;
    int size;

    abstract int weigh();

    void assemble(boolean heavy) {
        next = heavy ? new Bolt() : new Nut();
        Part washer = new Washer();
        washer.size = 3;
        washer.weigh(); // few
        new Rivet().weigh();
    }

    static int total(Part any) {
        return any.weigh(); // parts
    }

    int following() {
        return next.weigh(); // few
    }
}

class Pin extends Part {
    int weigh() { return 1; }
}

class Bolt extends Part {
    int weigh() { return 2 * size; }
}

class Nut extends Part {
    int weigh() { return 3 * size; }
}

class Washer extends Part {
    int weigh() { return 4 * size; }
}

class Rivet extends Part {
    int weigh() { throw new UnsupportedOperationException(); }
}
