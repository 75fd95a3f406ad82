/** The floating-point transform under the constant-time product. */
package dev.ntrusves.internal.poly.fft;
