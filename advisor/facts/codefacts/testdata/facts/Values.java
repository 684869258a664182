import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** The tags are about the argument of see, and the object that make returns. */
public class Values {
    private static final String NAME = name();
    private final String label;
    private final List<Object> queue = new LinkedList<>();
    private Object kept;
    private int count;

    Values() { label = "x"; }

    static String name() { return "x"; }
    static void see(Object value) {}
    static StringBuilder make() { return new StringBuilder(); }

    void origins(List<Object> given, boolean which) {
        String local = "x";
        see(local); // constant
        see(label); // constant field
        see(NAME); // field
        see(given); // parameter
        see(queue); // field linked
        see(which ? new LinkedList<>() : queue); // mixed linked
        see(which ? new ArrayList<>() : queue); // mixed
    }

    void loops(String[] words, Object same) {
        for (String word : words) {
            see(same); // parameter invariant
            see(word);
            see(queue); // field linked invariant
            see(kept); // field
            kept = word;
        }
    }

    Object fates(List<Object> given) {
        make().append(count).toString();
        kept = make().append(count); // stored escapes
        given.add(make()); // stored escapes
        keep(make()); // stored escapes
        measure(make());
        System.out.println(make()); // escapes
        Object[] local = {make()};
        return List.of(make()); // returned escapes
    }

    private void keep(Object value) { kept = value; }
    private int measure(StringBuilder text) { return text.length(); }
}
