package dev.ntrusves.internal.kem;

/** What the sender gets: the ciphertext to send and the secret to keep. The caller owns both arrays. */
@SuppressWarnings("ArrayRecordComponent") // handed over once, and never compared
public record Encapsulated(byte[] ciphertext, byte[] secret) {}
