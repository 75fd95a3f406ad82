/**
 * Streams in the age v1 format (c2sp.org/age), with NTRU recipients. The Jagged library reads and writes the header,
 * derives the keys and counts the chunks. Its channels are not used, because their buffers of plaintext cannot be
 * wiped, and its armor cannot be put in front of the check in {@code HeaderGrammar}.
 */
package dev.ntrusves.internal.age;
