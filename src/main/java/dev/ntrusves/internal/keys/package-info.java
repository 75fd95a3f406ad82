/** Parameter sets and keys as the JCA sees them, with their X.509, PKCS#8 and serial forms. */
package dev.ntrusves.internal.keys;
