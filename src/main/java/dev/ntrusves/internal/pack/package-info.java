/** Coefficients as bit fields and as digits in base 3. */
package dev.ntrusves.internal.pack;
