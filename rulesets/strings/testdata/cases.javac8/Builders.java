import java.util.List;
import java.util.logging.Logger;

class Builders {
    String join(List<String> words, Logger log) {
        String text = "";
        StringBuilder all = new StringBuilder();
        for (String word : words) {
            text += word; // want concat-in-loop
            log.fine("saw " + word); // want concat-for-disabled-log
            log.fine(all.append(word).toString());
        }
        return text;
    }
}
