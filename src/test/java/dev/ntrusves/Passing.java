package dev.ntrusves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.ShortBufferException;

/**
 * One way to pass bytes to {@code update} or {@code doFinal}, with the checks that hold for any Cipher.
 *
 * @param shift where the output starts, from the start of the input, if they share memory
 * @param shortBy how much less room than {@code getOutputSize} the first attempt has
 */
record Passing(Memory memory, int shift, int shortBy) {
    private static final int MARGIN = 1500;

    enum Memory {
        RETURNED,
        TWO_ARRAYS,
        ONE_ARRAY,
        TWO_HEAP_BUFFERS,
        HEAP_TO_DIRECT,
        DIRECT_TO_HEAP,
        ONE_HEAP_BUFFER,
        ONE_HEAP_BUFFER_READ_ONLY,
        ONE_DIRECT_BUFFER
    }

    /** Returns what the call wrote. */
    byte[] call(Cipher cipher, byte[] input, boolean last) throws GeneralSecurityException {
        int promised = cipher.getOutputSize(input.length);
        if (memory == Memory.RETURNED) {
            byte[] output = last ? cipher.doFinal(input) : cipher.update(input);
            assertTrue(output == null || output.length <= promised);
            return output == null ? new byte[0] : output;
        }
        int size = 2 * MARGIN + input.length + promised;
        ByteBuffer source = allocate(size, memory == Memory.DIRECT_TO_HEAP || memory == Memory.ONE_DIRECT_BUFFER);
        ByteBuffer sink = memory.name().startsWith("ONE_") ? source : allocate(size, memory == Memory.HEAP_TO_DIRECT);
        source.put(MARGIN, input);
        byte[] before = bytes(sink, 0, size);
        int start = MARGIN + shift;
        ByteBuffer in = (memory == Memory.ONE_HEAP_BUFFER_READ_ONLY ? source.asReadOnlyBuffer() : source)
                .slice(MARGIN, input.length);
        ByteBuffer out = sink.duplicate().position(start).limit(start + Math.max(0, promised - shortBy));
        try {
            pass(cipher, in, out, last);
        } catch (ShortBufferException e) {
            assertTrue(out.remaining() < promised, "getOutputSize promised enough room");
            assertEquals(0, in.position());
            assertEquals(start, out.position());
            assertArrayEquals(before, bytes(sink, 0, size));
            pass(cipher, in, out.limit(start + promised), last);
        }
        assertEquals(0, in.remaining());
        byte[] output = bytes(sink, start, out.position() - start);
        System.arraycopy(output, 0, before, start, output.length);
        assertArrayEquals(before, bytes(sink, 0, size), "something else was overwritten");
        return output;
    }

    private void pass(Cipher cipher, ByteBuffer in, ByteBuffer out, boolean last) throws GeneralSecurityException {
        int start = out.position();
        if (memory != Memory.TWO_ARRAYS && memory != Memory.ONE_ARRAY) {
            assertEquals(last ? cipher.doFinal(in, out) : cipher.update(in, out), out.position() - start);
            return;
        }
        // An array is short only if it ends early.
        boolean whole = out.remaining() == cipher.getOutputSize(in.remaining());
        byte[] sink = whole ? out.array() : Arrays.copyOf(out.array(), out.limit());
        int written = last
                ? cipher.doFinal(in.array(), in.arrayOffset(), in.remaining(), sink, start)
                : cipher.update(in.array(), in.arrayOffset(), in.remaining(), sink, start);
        in.position(in.limit());
        out.put(0, sink, 0, out.limit()).position(start + written);
    }

    private static ByteBuffer allocate(int size, boolean direct) {
        byte[] filler = new byte[size];
        Arrays.fill(filler, (byte) 0x55);
        return direct ? ByteBuffer.allocateDirect(size).put(0, filler) : ByteBuffer.wrap(filler);
    }

    private static byte[] bytes(ByteBuffer buffer, int from, int length) {
        byte[] bytes = new byte[length];
        buffer.get(from, bytes);
        return bytes;
    }
}
