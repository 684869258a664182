package planted;

/** Compiled code is thrown away again and again, as cases turn up that it has never seen. */
final class Traps implements Runnable {
    static int route(int kind, int x) {
        if (kind == 1) x += 3; if (kind == 2) x ^= 5; if (kind == 3) x *= 7; if (kind == 4) x -= 11; if (kind == 5) x |= 13; if (kind == 6) x += 17; if (kind == 7) x ^= 19; if (kind == 8) x *= 23; if (kind == 9) x -= 29; if (kind == 10) x |= 31; if (kind == 11) x += 37; if (kind == 12) x ^= 41; // planted
        return x;
    }

    static int once(int kind, int x) {
        return kind > 6 ? x + 1 : x - 1; // decoy: traps once
    }

    public void run() {
        for (int kind = 0; kind <= 12; kind++) {
            for (int i = 0; i < 100_000; i++) {
                Planted.sum += route(kind, i) + once(kind, i);
            }
        }
    }
}
