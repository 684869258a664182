import java.io.BufferedReader;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

class Texts {
    static final Pattern KEPT = Pattern.compile("[a-z]+");
    Pattern lazy;

    void regexes(List<String> lines, String given, List<Object> out) {
        for (String line : lines) {
            out.add(line.matches("[a-z]+")); // want regex-per-call, as a warning
            out.add(Pattern.compile("\\d+").matcher(line).find()); // want regex-per-call, as a warning
            out.add(line.matches(given));
            out.add(KEPT.matcher(line).matches());
            out.add(line.split("\\s+")); // want regex-split-or-replace
            out.add(line.split(", ")); // want regex-split-or-replace
            out.add(line.split(","));
            out.add(line.split("\\|"));
            out.add(line.replaceAll("\\s+", " ")); // want regex-split-or-replace
            out.add(line.replaceAll("/", "::")); // want regex-for-plain-text
            out.add(line.replaceAll("/", "$0$0"));
            out.add(line.replaceAll("/", given));
        }
    }

    boolean valid(String id) {
        return Pattern.matches("[A-Z]{4}", id); // want regex-per-call
    }

    Pattern cached() {
        if (lazy == null) {
            lazy = Pattern.compile("[a-z]+");
        }
        return lazy;
    }

    void formats(List<String> words, List<String> out) {
        for (String word : words) {
            out.add(String.format("%s=%d", word, out.size())); // want format-in-loop
            out.add("<%s>".formatted(word)); // want format-in-loop
            out.add(String.format("%08x", word.hashCode()));
            out.add(word.intern()); // want string-intern
            if (word.isEmpty()) {
                throw new IllegalArgumentException(String.format("%s is empty", word).intern());
            }
        }
    }

    int chains(List<String> words) {
        int sum = 0;
        for (String w : words) {
            if (w.equals("a") || w.equals("b") || w.equals("c") || w.equals("d")) sum += 1; // want long-equals-chain
            else if (w.equals("e") || w.equals("f") || w.equals("g") || w.equals("h")) sum += 2;
            else if (w.equals("i") || w.equals("j") || w.equals("k") || w.equals("l")) sum += 3;
            else if ("m".equals(w) || "n".equals(w) || "o".equals(w) || "p".equals(w)) sum += 4;
        }
        for (String w : words) {
            if (w.equals("a") || w.equals("b") || w.equals("c") || w.equals("d")) sum += 1;
        }
        for (String w : words) {
            switch (w) {
                case "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p" -> sum++;
            }
        }
        return sum;
    }

    void options(List<String> arguments, List<Object> out) {
        for (String argument : arguments) {
            if (argument.startsWith("-")) {
                out.add(argument.matches("-\\d+")); // want regex-per-call
            }
        }
    }

    void parse(BufferedReader in, List<Object> out) throws IOException {
        for (String line; (line = in.readLine()) != null; ) {
            if (line.isEmpty() || line.startsWith("#")) continue;
            out.add(isNumber(line));
            if (line.startsWith("@")) out.add(isHeader(line));
        }
    }

    boolean isNumber(String text) {
        return text.matches("\\d+"); // want regex-per-call, as a warning
    }

    boolean isHeader(String text) {
        return text.matches("@\\w+"); // want regex-per-call
    }

    long numbers(BufferedReader in) {
        return in.lines().map(String::trim).filter(line -> line.matches("\\d+")).count(); // want regex-per-call, as a warning
    }

    void pieces(String text, List<Object> out) {
        for (String line : text.split("\n")) out.add(line.matches("\\d+")); // want regex-per-call, as a warning
        for (String part : text.split(":")) out.add(part.matches("\\d+")); // want regex-per-call
    }

    private String find(List<String> names) {
        for (String name : names) {
            if (name.matches("v\\d+")) return name; // want regex-per-call
        }
        return null;
    }

    void readConfiguration(BufferedReader in, List<Object> out) throws IOException {
        for (String line; (line = in.readLine()) != null; ) {
            out.add(line.matches("\\w+=.*")); // want regex-per-call
        }
    }

    static class NumbersFirst implements Comparator<String> {
        public int compare(String a, String b) {
            return a.matches("\\d+") ? -1 : a.compareTo(b); // want regex-per-call, as a warning
        }
    }
}
