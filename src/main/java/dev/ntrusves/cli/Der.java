package dev.ntrusves.cli;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** As much DER as it takes to tell one kind of key file from another, and to write a certificate. */
final class Der {
    static final int INTEGER = 0x02;
    static final int BIT_STRING = 0x03;
    static final int OCTET_STRING = 0x04;
    static final int UTF8_STRING = 0x0c;
    static final int UTC_TIME = 0x17;
    static final int GENERALIZED_TIME = 0x18;
    static final int SEQUENCE = 0x30;
    static final int SET = 0x31;

    private Der() {}

    /** Returns the tags of a SEQUENCE's elements, or none if the bytes are anything but exactly one SEQUENCE. */
    static List<Integer> outline(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        List<Integer> tags = new ArrayList<>();
        try {
            if (in.get() != SEQUENCE || length(in) != in.remaining()) {
                return List.of();
            }
            while (in.hasRemaining()) {
                tags.add(in.get() & 0xff);
                int length = length(in);
                in.position(in.position() + length);
            }
            return tags;
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            return List.of();
        }
    }

    /** Encodes one element, whose content is the given parts in order. */
    static byte[] element(int tag, List<byte[]> parts) {
        int length = parts.stream().mapToInt(part -> part.length).sum();
        int lengthBytes = length < 0x80 ? 0 : Integer.BYTES - Integer.numberOfLeadingZeros(length) / Byte.SIZE;
        ByteBuffer out = ByteBuffer.allocate(2 + lengthBytes + length).put((byte) tag);
        out.put((byte) (lengthBytes == 0 ? length : 0x80 | lengthBytes));
        for (int i = lengthBytes - 1; i >= 0; i--) {
            out.put((byte) (length >>> (Byte.SIZE * i)));
        }
        parts.forEach(out::put);
        return out.array();
    }

    private static int length(ByteBuffer in) {
        int first = in.get() & 0xff;
        if (first < 0x80) {
            return first;
        }
        if (first > 0x83) {
            throw new IllegalArgumentException("Longer than any key file");
        }
        int length = 0;
        for (int i = 0x80; i < first; i++) {
            length = (length << Byte.SIZE) | (in.get() & 0xff);
        }
        return length;
    }
}
