package planted;

import java.util.regex.Pattern;

/** The same mistake in hot code and in code that never runs. */
public final class Regex implements Runnable {
    public static int dormant(String[] words) {
        int matches = 0;
        for (int round = 0; round < 10; round++) {
            for (String word : words) {
                matches += Pattern.compile("[a-z]+").matcher(word).matches() ? 1 : 0; // decoy
            }
        }
        return matches;
    }

    public static int busy(String[] words) {
        int matches = 0;
        for (String word : words) {
            matches += Pattern.compile("[0-9]+").matcher(word).matches() ? 1 : 0; // planted
        }
        return matches;
    }

    public void run() {
        String[] words = {"one", "22", "three"};
        while (Planted.running()) {
            Planted.sum += busy(words);
        }
    }
}
