/** Keeps 32 MiB alive, replaces a little of it, and makes much short-lived garbage. */
public final class Churn {
    public static void main(String[] args) {
        byte[][] kept = new byte[32 * 1024][], recent = new byte[2048][];
        for (int i = 0; i < 8_000_000; i++) {
            recent[i % recent.length] = new byte[1024];
            if (i < kept.length || i % 257 == 0) {
                kept[i % kept.length] = new byte[1024];
            }
        }
    }
}
