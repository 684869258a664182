import java.util.List;

class Converted {
    Object join(List<Object> items) {
        Object text = "";
        String last = "";
        for (Object item : items) {
            text = text + "," + item; // want concat-in-loop
            last = "," + item;
        }
        return text + last;
    }
}
