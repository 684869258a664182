import java.util.List;

/** javac copies a finally block for each way out, so nesting them makes much bytecode of little source. */
public class Tables {
    static int seed;

    static int huge(int x) {
        int a = x; // want huge-method
        try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { 
        try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { 
        try { a += x; } finally {
        a = a * 31 + x * 17 + (a >>> 3);
        }}}}}}}}}
        return a;
    }

    static int big(int x) {
        int a = x;
        try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { 
        try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { 
        a = a * 31 + x * 17 + (a >>> 3);
        }}}}}}}}
        return a;
    }

    static {
        int a = seed, x = seed;
        try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { 
        try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { try { a += x; } finally { 
        try { a += x; } finally {
        a = a * 31 + x * 17 + (a >>> 3);
        }}}}}}}}}
        seed = a;
    }

    int sum(List<Integer> values) {
        int total = 0;
        for (int value : values) total += huge(value) + big(value);
        return total;
    }
}
