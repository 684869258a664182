public record Written(int x) implements Comparable<Written> {
    public int compareTo(Written other) { return x - other.x; }
}
