import java.util.HashMap;
import java.util.Map;

/** Visits a HashMap by its keys or by its entries; figures are for one entry. */
final class KeySetThenGet extends Case {
    private final Map<String, String> map = new HashMap<>();

    {
        for (String word : words(1000)) {
            map.put(word, word);
        }
    }

    long pattern(int turn) {
        long sum = 0;
        for (String key : map.keySet()) {
            sum += map.get(key).length();
        }
        return sum;
    }

    long fix(int turn) {
        long sum = 0;
        for (Map.Entry<String, String> entry : map.entrySet()) {
            sum += entry.getValue().length();
        }
        return sum;
    }

    int operations() {
        return map.size();
    }
}
