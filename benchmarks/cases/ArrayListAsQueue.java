import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Drains 1,000 items from the front of an ArrayList or an ArrayDeque. */
final class ArrayListAsQueue extends Case {
    private final List<String> words = Arrays.asList(words(1000));

    long pattern(int turn) {
        List<String> queue = new ArrayList<>(words);
        long sum = 0;
        while (!queue.isEmpty()) {
            sum += queue.remove(0).length();
        }
        return sum;
    }

    long fix(int turn) {
        Deque<String> queue = new ArrayDeque<>(words);
        long sum = 0;
        while (!queue.isEmpty()) {
            sum += queue.poll().length();
        }
        return sum;
    }
}
