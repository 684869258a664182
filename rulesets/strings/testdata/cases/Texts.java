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
}
