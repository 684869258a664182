package planted;

/**
 * Runs one workload for a number of milliseconds. Each has one problem, on the line marked
 * "planted", among decoys that have the same shape and cost next to nothing.
 */
public final class Planted {
    static volatile Object kept;
    static volatile long sum;

    private static long deadline;

    static boolean running() {
        return System.nanoTime() < deadline;
    }

    public static void main(String[] args) throws Exception {
        String hiccupLog = System.getProperty("hiccups");
        if (hiccupLog != null) {
            HiccupMeter.start(hiccupLog);
        }
        System.out.println("ready");
        for (String name : args[0].split(",")) {
            deadline = System.nanoTime() + Long.parseLong(args[1]) * 1_000_000;
            Class<?> workload = Class.forName("planted." + name);
            ((Runnable) workload.getDeclaredConstructor().newInstance()).run();
        }
    }
}
