package planted;

import java.io.FileNotFoundException;
import java.io.PrintStream;
import java.util.concurrent.locks.LockSupport;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;

/** Measures how late a sleeping thread wakes, and logs it with the writer that jHiccup uses. */
final class HiccupMeter implements Runnable {
    private static final long SLEEP_NANOS = 1_000_000;
    private static final long INTERVAL_MILLIS = 200;

    private final HistogramLogWriter log;

    private HiccupMeter(String file) throws FileNotFoundException {
        long now = System.currentTimeMillis();
        log = new HistogramLogWriter(new PrintStream(file));
        log.outputLogFormatVersion();
        log.outputStartTime(now);
        log.setBaseTime(now);
        log.outputLegend();
    }

    static void start(String file) throws FileNotFoundException {
        Thread thread = new Thread(new HiccupMeter(file));
        thread.setDaemon(true);
        thread.start();
    }

    public void run() {
        long last = System.nanoTime();
        for (long start = System.currentTimeMillis(); ; ) {
            Histogram interval = new Histogram(2);
            interval.setStartTimeStamp(start);
            while (System.currentTimeMillis() < start + INTERVAL_MILLIS) {
                LockSupport.parkNanos(SLEEP_NANOS);
                long now = System.nanoTime();
                interval.recordValueWithExpectedInterval(Math.max(0, now - last - SLEEP_NANOS), SLEEP_NANOS);
                last = now;
            }
            start = System.currentTimeMillis();
            interval.setEndTimeStamp(start);
            log.outputIntervalHistogram(interval);
        }
    }
}
