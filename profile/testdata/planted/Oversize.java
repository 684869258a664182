package planted;

/** A hot method is too long to inline, for the sake of cases that never come. */
final class Oversize implements Runnable {
    static int convert(int unit, int x) {
        switch (unit) { // planted
            case 1: return new StringBuilder("unit").append(x).append(1).length();
            case 2: return new StringBuilder("unit").append(x).append(2).length();
            case 3: return new StringBuilder("unit").append(x).append(3).length();
            case 4: return new StringBuilder("unit").append(x).append(4).length();
            case 5: return new StringBuilder("unit").append(x).append(5).length();
            case 6: return new StringBuilder("unit").append(x).append(6).length();
            case 7: return new StringBuilder("unit").append(x).append(7).length();
            case 8: return new StringBuilder("unit").append(x).append(8).length();
            case 9: return new StringBuilder("unit").append(x).append(9).length();
            case 10: return new StringBuilder("unit").append(x).append(10).length();
            case 11: return new StringBuilder("unit").append(x).append(11).length();
            case 12: return new StringBuilder("unit").append(x).append(12).length();
            case 13: return new StringBuilder("unit").append(x).append(13).length();
            case 14: return new StringBuilder("unit").append(x).append(14).length();
            default: return x * 31;
        }
    }

    static int small(int x) {
        return x * 17; // decoy
    }

    static int total() {
        int total = 0;
        for (int i = 0; i < 100_000; i++) {
            total += convert(0, i) + small(i);
        }
        return total;
    }

    public void run() {
        while (Planted.running()) {
            Planted.sum += total();
        }
    }
}
