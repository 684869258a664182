// JDK 9 to latest
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Reads through a VarHandle in a final instance field, or in a static final one. */
final class VarHandleNotConstant extends Case {
    private static final VarHandle CONSTANT = MethodHandles.arrayElementVarHandle(int[].class);
    private final VarHandle field = MethodHandles.arrayElementVarHandle(int[].class);
    private final int[] numbers = new int[256];

    long pattern(int turn) {
        long sum = 0;
        for (int i = 0; i < numbers.length; i++) {
            sum += (int) field.getAcquire(numbers, i);
        }
        return sum;
    }

    long fix(int turn) {
        long sum = 0;
        for (int i = 0; i < numbers.length; i++) {
            sum += (int) CONSTANT.getAcquire(numbers, i);
        }
        return sum;
    }

    int operations() {
        return numbers.length;
    }
}
