package com.example.quotes;

import java.nio.charset.StandardCharsets;
import java.util.Random;

/** Stands in for a socket: fills frames with lines such as "BUY,4711,10250". */
final class Wire {
    private static final String[] TYPES = {"BUY", "SELL", "AMEND", "CANCEL"};
    private static final int LINES_PER_FRAME = 400;

    private final Random random;

    Wire(long seed) {
        random = new Random(seed);
    }

    int read(byte[] frame) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < LINES_PER_FRAME; i++) {
            text.append(TYPES[random.nextInt(TYPES.length)]).append(',');
            text.append(random.nextInt(20_000)).append(',');
            text.append(10_000 + random.nextInt(500)).append('\n');
        }
        byte[] bytes = text.toString().getBytes(StandardCharsets.US_ASCII);
        System.arraycopy(bytes, 0, frame, 0, bytes.length);
        return bytes.length;
    }
}
