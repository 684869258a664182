import java.util.HashMap;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.regex.Pattern;

public class Enums {
    enum Token { // want enum-static-init
        WORD("\\w+"), NUMBER("\\d+"), SPACE("\\s+");

        final Pattern pattern;

        Token(String regex) { pattern = Pattern.compile(regex); }
    }

    enum Label { // want enum-static-init
        OK;

        final String text = ResourceBundle.getBundle("labels").getString(name());
    }

    enum Curve { // want enum-static-init
        SINE;

        final double[] table = new double[100_000];

        Curve() {
            for (int i = 0; i < 100_000; i++) table[i] = Math.sin(i);
        }
    }

    enum Note {
        C, D, E, F, G, A, B, REST;

        static final Pattern SYNTAX = Pattern.compile("[A-G]");
        static final Map<String, Note> BY_NAME = new HashMap<>();

        static {
            for (Note note : values()) BY_NAME.put(note.name(), note);
        }
    }

    enum Lazy {
        WORD("\\w+"), NUMBER("\\d+");

        final String regex;

        Lazy(String regex) { this.regex = regex; }

        Pattern pattern() { return Pattern.compile(regex); }
    }
}
