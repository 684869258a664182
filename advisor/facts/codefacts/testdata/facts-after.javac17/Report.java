import java.util.List;

/** The same calls of trim as before, after a lambda, an anonymous class and a captured variable were added. */
public class Report {
    void print(List<String> lines) {
        int width = lines.size();
        lines.removeIf(line -> line.isEmpty());
        new Object() {};
        lines.forEach(line -> System.out.println(width + line.trim()));
        new Thread() {
            public void run() { lines.get(width - 1).trim(); }
        }.start();
    }
}
