import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;

/** Defines a small class in a new loader, or reuses it. Bytes are of metaspace. */
final class ClassGeneration extends Case {
    static final class Generated {}

    private final MemoryPoolMXBean metaspace = ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getName().equals("Metaspace")).findFirst().get();

    long pattern(int turn) throws Exception {
        return keep(reload(Generated.class));
    }

    long fix(int turn) throws Exception {
        return keep(Generated.class);
    }

    long bytes() {
        return metaspace.getUsage().getUsed();
    }
}
