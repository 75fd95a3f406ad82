package dev.ntrusves.bench.textbook;

import java.util.Arrays;

/** Counts the decryption failures of the textbook scheme on seeded keys and messages. */
public final class TextbookTrial {
    private static final int MESSAGES_PER_KEY = 500;

    private TextbookTrial() {}

    /** Prints the failures among so many messages. */
    public static void main(String[] args) {
        System.out.println(failures(Integer.parseInt(args[0])));
    }

    /** The sender has one convolution and the receiver the other, so a fault in either shows as failures. */
    public static int failures(int messages) {
        Textbook sender = new Textbook(ByteConvolution.PACKED, 1);
        Textbook receiver = new Textbook(ByteConvolution.PLAIN, 2);
        int failures = 0;
        for (int sent = 0; sent < messages; ) {
            Textbook.Key key = receiver.generate();
            for (int end = Math.min(messages, sent + MESSAGES_PER_KEY); sent < end; sent++) {
                byte[] m = sender.message();
                failures += Arrays.equals(m, receiver.decrypt(key, sender.encrypt(key, m))) ? 0 : 1;
            }
        }
        return failures;
    }
}
