import java.io.FileInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Vector;
import java.util.concurrent.TimeUnit;

/** What other linters flag, and today's JVMs run as fast as the rewrite, or within nanoseconds of it. */
class Folklore {
    private int count = 0;
    private volatile long neighbour;
    private volatile long otherNeighbour;

    record Point(int x, int y) {}

    class Inner {
        int peek() {
            return count;
        }
    }

    int couldBeStatic(int n) {
        return n * 2;
    }

    @SuppressWarnings("removal")
    long inLoop(List<String> words, int[] from, int[] to, Vector<String> vector, List<Object> out) throws Exception {
        long sum = 0;
        Random random = new Random();
        Map<TimeUnit, String> byUnit = new HashMap<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            out.add("" + i);
            out.add(new StringBuilder().append(word).append("c").append("d").toString());
            out.add(new StringBuffer().append(word).append(i).toString());
            StringBuilder unchained = new StringBuilder();
            unchained.append(word);
            unchained.append(i);
            out.add(unchained.toString());
            out.add(words.toArray(new String[0]));
            out.add(word.split(","));
            out.add(Integer.valueOf(i).toString());
            out.add(new Integer(i));
            out.add(word.toString());
            out.add(Optional.of(word).map(String::trim).orElse(""));
            out.add(words.stream().filter(w -> w.startsWith("c")).count());
            out.add(MessageDigest.getInstance("SHA-256").digest());
            byUnit.put(TimeUnit.SECONDS, word);
            List<String> unsized = new ArrayList<>();
            unsized.add(vector.get(i));
            for (int j = 0; j < from.length; j++) {
                to[j] = from[j];
            }
            try (FileInputStream in = new FileInputStream(word)) {
                sum += in.read(new byte[512]);
            }
            sum += word.indexOf("c") + new Point(i, i).x() + Integer.valueOf(word) + Integer.valueOf(i).intValue();
            sum += (long) Math.sqrt(2.0) + (int) (random.nextDouble() * 10) + couldBeStatic(i) + new Inner().peek();
            sum += word.equals("") ? neighbour++ : otherNeighbour++;
        }
        return sum;
    }
}
