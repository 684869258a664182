import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Calls through a MethodHandle in a final instance field, or in a static final one. */
final class MethodHandleNotConstant extends Case {
    private static final int CALLS = 256;
    private static final MethodHandle CONSTANT = find();
    private final MethodHandle field = find();

    long pattern(int turn) {
        try {
            long sum = 0;
            for (int i = 0; i < CALLS; i++) {
                sum += (int) field.invokeExact(turn + i);
            }
            return sum;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    long fix(int turn) {
        try {
            long sum = 0;
            for (int i = 0; i < CALLS; i++) {
                sum += (int) CONSTANT.invokeExact(turn + i);
            }
            return sum;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    int operations() {
        return CALLS;
    }

    private static MethodHandle find() {
        try {
            return MethodHandles.lookup().findStatic(Integer.class, "reverse", MethodType.methodType(int.class, int.class));
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
