public class Commands {
    int inLoop(String[] words) {
        int total = 0;
        for (String word : words) {
            switch (word) { // want string-switch
                case "add": total++; break;
                case "drop": total--; break;
                case "clear": total = 0; break;
            }
        }
        switch (words[0]) {
            case "yes": return 1;
            case "no": return 2;
            default: return total;
        }
    }
}
