/** Inversion modulo 2, 3, a power of two and a prime. */
package dev.ntrusves.internal.poly.inverse;
