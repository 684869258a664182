import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.Map;
import java.util.Objects;

class Small {
    static final VarHandle CONSTANT = MethodHandles.arrayElementVarHandle(int[].class);
    static VarHandle loose = MethodHandles.arrayElementVarHandle(int[].class);
    final MethodHandle length;
    final MethodHandle chosen;

    Small(String name) throws Exception {
        length = MethodHandles.lookup().findVirtual(String.class, "length", MethodType.methodType(int.class));
        chosen = MethodHandles.lookup().findVirtual(String.class, name, MethodType.methodType(int.class));
    }

    int handles(List<String> words, int[] numbers) throws Throwable {
        int sum = 0;
        for (String word : words) {
            sum += (int) length.invokeExact(word); // want handle-not-constant
            sum += (int) loose.getAcquire(numbers, 0); // want handle-not-constant
            sum += (int) chosen.invokeExact(word);
            sum += (int) CONSTANT.getAcquire(numbers, 0);
        }
        return sum;
    }

    static final class Key {
        String name;

        public int hashCode() {
            return Objects.hash(name, 1); // want varargs-hash-code
        }
    }

    static final class NoKey {
        String name;

        public int hashCode() {
            return Objects.hash(name, 1);
        }
    }

    int tables(List<Key> keys, Map<Key, Integer> months, List<int[]> out) {
        int sum = 0;
        for (Key key : keys) {
            int month = months.get(key);
            int[] days = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}; // want constant-array-per-call
            int[] changed = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
            changed[month]++;
            int[] few = {1, 2};
            out.add(new int[] {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31});
            sum += days[month] + changed[1] + few[month];
        }
        return sum;
    }

    long boxes(long[] prices, List<Long> totals) {
        Long sum = 0L;
        Long running = 0L;
        Long optional = null;
        for (long price : prices) {
            sum += price; // want boxed-accumulator, as a warning
            running += price;
            totals.add(running);
            optional = optional == null ? price : optional + price;
        }
        for (Integer i = 0; i < 10; i++) {
            totals.clear();
        }
        return sum + optional;
    }

    List<Double> weights;

    double weight() {
        Double sum = 0.0;
        for (double weight : weights) sum += weight; // want boxed-accumulator
        return sum;
    }

    int letters(String name) {
        Integer sum = 0;
        for (String part : name.split("/")) {
            sum += part.length(); // want boxed-accumulator
        }
        return sum;
    }
}
