import java.util.List;

class Seeded {
    String join(List<String> words) {
        String text = "";
        String last = "";
        for (String word : words) {
            text += word; // want concat-in-loop
            last = word + ",";
        }
        return text + last;
    }
}
