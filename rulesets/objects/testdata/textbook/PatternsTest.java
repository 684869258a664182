package test;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** Each costly pattern as someone would write it to try the rules, with names that tell of a test. */
public class PatternsTest {
    String numbers(int n) {
        String s = "";
        for (int i = 0; i < n; i++) s += i; // want concat-in-loop, as a warning
        return s;
    }

    String letters(String text) {
        String s = "";
        for (int i = 0; i < text.length(); i++) s += text.charAt(i); // want concat-in-loop, as a warning
        return s;
    }

    String pairs(Map<String, String> map) {
        String s = "";
        for (var entry : map.entrySet()) s += entry.getKey() + "=" + entry.getValue(); // want concat-in-loop, as a warning
        return s;
    }

    void explicitGc() {
        System.gc(); // want system-gc-call, as a warning
    }

    int sum() throws IOException {
        int sum = 0;
        try (InputStream in = new FileInputStream("data.bin")) {
            for (int b; (b = in.read()) != -1; ) sum += b; // want unbuffered-io, as a warning
        }
        return sum;
    }

    void count(File file, int n) throws IOException {
        try (FileOutputStream out = new FileOutputStream(file)) {
            for (int i = 0; i < n; i++) out.write(i); // want unbuffered-io, as a warning
        }
    }

    int total(LinkedList<Integer> list) {
        int sum = 0;
        for (int i = 0; i < list.size(); i++) sum += list.get(i); // want linked-list-by-index, as a warning
        return sum;
    }

    Long boxed(int n) {
        Long sum = 0L;
        for (int i = 0; i < n; i++) sum += i; // want boxed-accumulator, as a warning
        return sum;
    }

    boolean any(List<String> words) {
        for (String word : words) {
            if (Pattern.compile("[a-z]+").matcher(word).matches()) return true; // want regex-per-call, as a warning
        }
        return false;
    }

    int distinct(List<String> words) {
        List<String> seen = new ArrayList<>();
        for (String word : words) {
            if (!seen.contains(word)) seen.add(word); // want list-search-in-loop, as a warning
        }
        return seen.size();
    }

    void subtract(Set<String> set, List<String> list) {
        set.removeAll(list); // want remove-all-of-list, as a warning
    }

    List<String> copy(List<String> words) {
        List<String> copy = new CopyOnWriteArrayList<>();
        for (String word : words) copy.add(word); // want copy-on-write-in-loop, as a warning
        return copy;
    }

    static class Resource {
        protected void finalize() {
            System.out.println("gone"); // want finalizer, as a warning
        }
    }

    static class Bytes extends InputStream {
        byte[] data;
        int at;

        public int read() {
            return at < data.length ? data[at++] & 0xff : -1; // want no-bulk-read, as a warning
        }
    }

    static class A {
        static int x = B.y + 1; // want initialiser-cycle, as a warning
    }

    static class B {
        static int y = A.x + 1;
    }

    int a() {
        return A.x;
    }

    int b() {
        return B.y;
    }
}
