import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;

/** Walks a LinkedList of 1,000 items by index or with its iterator. */
final class LinkedListByIndex extends Case {
    private final List<String> words = new LinkedList<>(Arrays.asList(words(1000)));

    long pattern(int turn) {
        long sum = 0;
        for (int i = 0; i < words.size(); i++) {
            sum += words.get(i).length();
        }
        return sum;
    }

    long fix(int turn) {
        long sum = 0;
        for (String word : words) {
            sum += word.length();
        }
        return sum;
    }
}
