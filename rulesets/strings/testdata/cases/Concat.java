import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

class Concat {
    static final Logger LOG = Logger.getGlobal();
    String report = "";

    String join(List<String> words) {
        String text = "";
        for (String word : words) {
            text += word; // want concat-in-loop, as a warning
            text += ", "; // the same string, so one finding
        }
        return text;
    }

    void intoField(List<String> words) {
        for (String word : words) {
            report = report.concat(word); // want concat-in-loop
        }
    }

    void inCallback(List<String> words) {
        words.forEach(word -> report += word); // want concat-in-loop
    }

    void startsAfresh(List<String> words, List<Concat> others, List<String> out) {
        for (String word : words) {
            String line = "> ";
            line += word;
            out.add(line);
            report = "";
            report += word;
        }
        for (Concat other : others) {
            other.report += "!";
        }
        others.forEach(other -> other.report += "!");
    }

    String staysShort(List<String> words) {
        String tail = "";
        for (String word : words) {
            tail = tail.substring(tail.length() / 2) + word;
        }
        return tail;
    }

    String fewTurns(int[] address) {
        String text = "";
        for (int i = 0; i < 4; i++) {
            text += address[i] + ".";
        }
        return text;
    }

    void log(List<String> words) {
        for (String word : words) {
            LOG.fine("saw " + word); // want concat-for-disabled-log
            LOG.fine("saw a word");
            LOG.warning("saw " + word);
            if (LOG.isLoggable(Level.FINE)) {
                LOG.fine("saw " + word);
            }
        }
        LOG.fine("saw " + words.size());
    }

    int lines(BufferedReader in) throws IOException {
        String text = "";
        for (String line; (line = in.readLine()) != null; ) {
            text += line; // want concat-in-loop, as a warning
        }
        return text.hashCode();
    }

    String indent(int depth) {
        String text = "";
        for (int i = 0; i < depth; i++) {
            text += "  "; // want concat-in-loop
        }
        return text;
    }

    String dump(int[] numbers) {
        String text = "";
        for (int number : numbers) {
            text += number; // want concat-in-loop
        }
        return text;
    }

    String signature(Class<?>[] parameters) {
        String text = "";
        for (Class<?> parameter : parameters) {
            text += parameter.getName(); // want concat-in-loop
        }
        return text;
    }

    int numbered() {
        String text = "";
        for (int i = 0; i < 10_000; i++) {
            text += i; // want concat-in-loop, as a warning
        }
        return text.hashCode();
    }

    String firstParagraph(BufferedReader in) throws IOException {
        String text = "";
        for (String line; (line = in.readLine()) != null && !line.isEmpty(); ) {
            text += line; // want concat-in-loop
        }
        return text;
    }

    String output(Process process) throws IOException {
        return slurp(new BufferedReader(new InputStreamReader(process.getInputStream())));
    }

    String slurp(BufferedReader in) throws IOException {
        String text = "";
        for (String line; (line = in.readLine()) != null; ) {
            text += line; // want concat-in-loop
        }
        return text;
    }

    void complain(BufferedReader in) throws IOException {
        String text = "";
        for (String line; (line = in.readLine()) != null; ) {
            text += line; // want concat-in-loop
        }
        LOG.warning("the server said " + text);
    }

    String path(String name) {
        return joinParts(name.split(":"));
    }

    String joinParts(String[] parts) {
        String text = "";
        for (String part : parts) {
            text += part; // want concat-in-loop
        }
        return text;
    }

    void refuse(List<String> words) {
        throw new IllegalArgumentException(list(words));
    }

    String list(List<String> words) {
        String text = "";
        for (String word : words) {
            text += word; // want concat-in-loop
        }
        return text;
    }

    String padded(int width, char filler) {
        String text = "";
        for (int i = 0; i < width; i++) text += filler; // want concat-in-loop
        return text;
    }

    String point(String label, int[] coordinates) {
        String text = "{" + label + "}";
        for (int coordinate : coordinates) text += " " + coordinate; // want concat-in-loop
        return text;
    }

    int comments(BufferedReader in) throws IOException {
        String text = "";
        for (String line; (line = in.readLine()) != null; ) {
            if (line.startsWith("#") || line.startsWith(";")) text += line; // want concat-in-loop
        }
        return text.hashCode();
    }
}
