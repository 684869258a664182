import java.util.List;

public class Commands {
    enum Side { BUY, SELL }

    int inLoop(List<String> words) {
        int total = 0;
        for (String word : words) {
            switch (word) { // want string-switch
                case "add": total++; break;
                case "drop": total--; break;
                case "clear": total = 0; break;
            }
            total += weight(word);
        }
        return total;
    }

    private int weight(String word) {
        return switch (word) { // want string-switch
            case "Aa" -> 1;
            case "BB" -> 2;
            default -> 0;
        };
    }

    void invariant(String mode, int[] values) {
        for (int i = 0; i < values.length; i++) {
            switch (mode) { // want string-switch
                case "up" -> values[i]++;
                case "down" -> values[i]--;
            }
        }
    }

    int notInLoop(String word) {
        switch (word) {
            case "yes": return 1;
            case "no": return 2;
            default: return 0;
        }
    }

    int notOnStrings(List<Side> sides, List<String> words) {
        int total = 0;
        for (Side side : sides) {
            switch (side) {
                case BUY -> total++;
                case SELL -> total--;
            }
        }
        for (String word : words) {
            switch (word.hashCode()) {
                case 1 -> total++;
                case 2 -> total--;
            }
        }
        return total;
    }
}
