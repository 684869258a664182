public class Squares {
    static final int[] TABLE = new int[1 << 20];

    static {
        for (int i = 0; i < 1 << 20; i++) {
            TABLE[i] = square(i); // want hot-loop-in-initialiser
            TABLE[i] += Math.abs(i);
        }
        for (int i = 0; i < 256; i++) {
            TABLE[i] = square(i);
        }
    }

    static int square(int x) { return x * x; }
}
