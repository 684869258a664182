/** Kinds of data, which mix at a call. */
public abstract class Formula {
    abstract int value();

    int operand() { throw new UnsupportedOperationException(); }

    static Formula parse(String text) {
        int n = text.length();
        switch (text.charAt(0)) {
            case '0': return new Zero();
            case '1': return new One();
            case '2': return new Two();
            case '-': return new Negation(n);
            case '*': return new Doubling(n);
            case '^': return new Power(n);
            case '/': return new Half(n);
            default: return new Literal(n);
        }
    }

    static class Zero extends Formula { int value() { return 0; } }
    static class One extends Formula { int value() { return 1; } }
    static class Two extends Formula { int value() { return 2; } }

    static class Literal extends Formula {
        final int n;
        Literal(int n) { this.n = n; }
        int value() { return n; }
        int operand() { return n; }
    }

    static class Negation extends Literal { Negation(int n) { super(n); } int value() { return -n; } }
    static class Doubling extends Literal { Doubling(int n) { super(n); } int value() { return 2 * n; } }
    static class Power extends Literal { Power(int n) { super(n); } int value() { return n * n; } }
    static class Half extends Literal { Half(int n) { super(n); } int value() { return n / 2; } }
}

/** Choices of configuration: a run picks one. */
interface Store {
    int read(int key);

    Store MEMORY = new Memory(), DISK = new Disk(), REMOTE = new Remote();

    class Memory implements Store { public int read(int key) { return key + 1; } }
    class Disk implements Store { public int read(int key) { return key + 2; } }
    class Remote implements Store { public int read(int key) { return key + 3; } }
}

class Sheet {
    int evaluate(Formula formula) {
        return formula.value(); // want megamorphic-call
    }

    int operandOf(Formula formula) { return formula.operand(); } // only for some kinds

    int load(Store store) { return store.read(1) + store.read(2); }

    int hash(Object any) { return any.hashCode() + any.toString().length(); }
}
