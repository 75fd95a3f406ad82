/** The NTRU KEM. */
package dev.ntrusves.internal.kem;
