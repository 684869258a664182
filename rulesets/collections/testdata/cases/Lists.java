import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

class Lists {
    static final List<String> SIDES = Arrays.asList("buy", "sell");
    final List<String> linked = new LinkedList<>();
    final List<String> array = new ArrayList<>();
    final List<String> shared = new CopyOnWriteArrayList<>();

    List<String> distinct(List<String> words) {
        List<String> seen = new ArrayList<>();
        for (String word : words) {
            if (!seen.contains(word)) { // want list-search-in-loop, as a warning
                seen.add(word);
            }
        }
        return seen;
    }

    int searches(List<String> words, List<List<String>> groups, Set<String> set) {
        int found = 0;
        for (String word : words) {
            if (array.contains(word)) found++; // want list-search-in-loop
            if (SIDES.contains(word) || set.contains(word)) found++;
        }
        for (List<String> group : groups) {
            if (group.contains("x")) found++;
        }
        return found;
    }

    int byIndex(List<String> unknown) {
        int sum = 0;
        for (int i = 0; i < linked.size(); i++) {
            sum += linked.get(i).length(); // want linked-list-by-index
            sum += linked.get(0).length() + linked.get(linked.size() - 1).length();
            sum += array.get(i).length() + unknown.get(i).length();
        }
        return sum;
    }

    interface Remote extends Set<String> {
        boolean removeAll(java.util.Collection<?> items);
    }

    void remove(Remote remote, java.util.concurrent.ConcurrentSkipListSet<String> sorted, List<String> list) {
        remote.removeAll(list);
        sorted.removeAll(list);
    }

    void remove(Set<String> set, List<String> list, Set<String> other) {
        set.removeAll(list); // want remove-all-of-list, as a warning
        set.removeAll(other);
        set.removeAll(SIDES);
        set.removeAll(List.of("a", "b"));
    }

    void publish(List<String> words) {
        for (String word : words) {
            shared.add(word); // want copy-on-write-in-loop, as a warning
            array.add(word);
        }
        shared.add("end");
    }

    void drain() {
        while (!array.isEmpty()) {
            array.remove(0); // want array-list-as-queue
            array.remove(array.size() - 1);
            linked.remove(0);
        }
    }

    int entries(Map<String, Integer> map, Map<String, Integer> other) {
        int sum = 0;
        for (String key : map.keySet()) {
            sum += map.get(key); // want key-set-then-get
            sum += other.get(key);
        }
        return sum;
    }

    void visit(List<URL> links, Set<URL> urls, Set<URI> uris) throws Exception {
        for (URL link : links) {
            urls.add(link); // want url-as-key
            uris.add(link.toURI());
        }
    }

    int given(LinkedList<String> words) {
        int sum = 0;
        for (int i = words.size() - 1; i >= 0; i--) {
            sum += words.get(i).length(); // want linked-list-by-index, as a warning
        }
        return sum;
    }

    void distinctLines(BufferedReader in) throws IOException {
        for (String line; (line = in.readLine()) != null; ) {
            if (!array.contains(line)) array.add(line); // want list-search-in-loop, as a warning
        }
    }

    void listen(List<Runnable> tasks, List<Runnable> known, CopyOnWriteArrayList<Runnable> published) {
        for (Runnable task : tasks) {
            if (!known.contains(task)) known.add(task); // want list-search-in-loop
            published.add(task); // want copy-on-write-in-loop
        }
    }

    Lists(LinkedList<String> words, Set<String> set) {
        for (int i = 0; i < words.size(); i++) {
            array.add(words.get(i)); // want linked-list-by-index
        }
        set.removeAll(words); // want remove-all-of-list
    }
}
