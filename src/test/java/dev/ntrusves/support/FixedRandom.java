package dev.ntrusves.support;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;

/** Hands out given bytes, fails when asked for more, and remembers the size of each request. */
@SuppressWarnings("serial")
public final class FixedRandom extends SecureRandom {
    private final ByteBuffer bytes;
    private final List<Integer> requests = new ArrayList<>();

    public FixedRandom(byte[]... parts) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            joined.writeBytes(part);
        }
        bytes = ByteBuffer.wrap(joined.toByteArray());
    }

    @Override
    public void nextBytes(byte[] out) {
        requests.add(out.length);
        bytes.get(out);
    }

    public List<Integer> requests() {
        return List.copyOf(requests);
    }

    public int remaining() {
        return bytes.remaining();
    }
}
