/** Polynomials modulo X^N - 1, the interface of the multipliers, and the constant-time product. */
package dev.ntrusves.internal.poly;
