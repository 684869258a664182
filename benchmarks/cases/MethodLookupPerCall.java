import java.lang.reflect.Method;

/** Calls String.length by reflection, looking it up each time or once. */
final class MethodLookupPerCall extends Case {
    private final String[] words = words(64);
    private final Method length = String.class.getMethod("length");

    MethodLookupPerCall() throws Exception {}

    long pattern(int turn) throws Exception {
        return (Integer) String.class.getMethod("length").invoke(words[turn & 63]);
    }

    long fix(int turn) throws Exception {
        return (Integer) length.invoke(words[turn & 63]);
    }
}
