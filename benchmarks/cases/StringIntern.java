import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes fresh strings canonical with intern or with a map. */
final class StringIntern extends Case {
    private final Map<String, String> canonical = new ConcurrentHashMap<>();
    private final char[][] texts = Arrays.stream(words(1024)).map(String::toCharArray).toArray(char[][]::new);

    long pattern(int turn) {
        return keep(new String(texts[turn & 1023]).intern());
    }

    long fix(int turn) {
        String text = new String(texts[turn & 1023]);
        String known = canonical.get(text);
        return keep(known != null ? known : canonical.putIfAbsent(text, text));
    }
}
