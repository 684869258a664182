import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Fills a set with 1,000 items, and takes a list of them out again. */
final class RemoveAllOfList extends Case {
    private final List<String> words = Arrays.asList(words(1000));

    long pattern(int turn) {
        Set<String> set = new HashSet<>(words);
        set.removeAll(words);
        return set.size();
    }

    long fix(int turn) {
        Set<String> set = new HashSet<>(words);
        words.forEach(set::remove);
        return set.size();
    }
}
