/** NTRUEncrypt SVES-3: encryption, decryption and the algebra of its keys. */
package dev.ntrusves.internal.sves;
