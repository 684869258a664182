#!/usr/bin/env bash
# Records finalizers.log.gz, in which pauses go on finalizers. JDK 8 is $JDKS/8.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cat >Handles.java <<'END'
class Handles {
    static int closed;
    final long[][] buffers = new long[40][1];

    protected void finalize() {
        closed++;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 900_000; i++) {
            new Handles();
        }
    }
}
END
"$JDKS/8/bin/javac" Handles.java
"$JDKS/8/bin/java" -XX:+UseSerialGC -Xms1500m -Xmx1500m -Xmn400m -XX:+PrintGCDetails -XX:+PrintReferenceGC -Xloggc:gc.log Handles
sed 's/, built on .*//' gc.log | gzip -9n >"$here/finalizers.log.gz"
