import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.Scanner;

/** Prints the bytes that one instance takes, for each class named on standard input. */
public class InstanceSizes {
    public static void main(String[] args) throws Exception {
        Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) field.get(null);
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long id = Thread.currentThread().getId();
        for (Scanner names = new Scanner(System.in); names.hasNext(); ) {
            String name = names.next();
            try {
                Class<?> c = Class.forName(name);
                unsafe.allocateInstance(c);
                long first = threads.getThreadAllocatedBytes(id);
                long before = threads.getThreadAllocatedBytes(id);
                unsafe.allocateInstance(c);
                long after = threads.getThreadAllocatedBytes(id);
                System.out.println(name + " " + ((after - before) - (before - first)));
            } catch (LinkageError needsAnotherLibrary) {
                // The test counts how many were measured.
            }
        }
    }
}
