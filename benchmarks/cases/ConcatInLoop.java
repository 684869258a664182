/** Joins SIZE words with += or with a StringBuilder. */
@Fork(sizes = {3, 100, 1000})
final class ConcatInLoop extends Case {
    private final String[] words = words(SIZE);

    long pattern(int turn) {
        String text = "";
        for (String word : words) {
            text += word;
        }
        return keep(text);
    }

    long fix(int turn) {
        StringBuilder text = new StringBuilder();
        for (String word : words) {
            text.append(word);
        }
        return keep(text.toString());
    }
}
