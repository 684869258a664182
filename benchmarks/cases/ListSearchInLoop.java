import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects SIZE distinct words in a list or in a set. */
@Fork(sizes = {8, 100, 1000})
final class ListSearchInLoop extends Case {
    private final String[] words = words(SIZE);

    long pattern(int turn) {
        List<String> seen = new ArrayList<>();
        for (String word : words) {
            if (!seen.contains(word)) {
                seen.add(word);
            }
        }
        return keep(seen);
    }

    long fix(int turn) {
        Set<String> seen = new HashSet<>();
        for (String word : words) {
            if (!seen.contains(word)) {
                seen.add(word);
            }
        }
        return keep(seen);
    }
}
