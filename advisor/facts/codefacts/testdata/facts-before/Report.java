import java.util.List;

public class Report {
    void print(List<String> lines) {
        lines.forEach(line -> System.out.println(line.trim()));
        new Thread() {
            public void run() { lines.get(0).trim(); }
        }.start();
    }
}
