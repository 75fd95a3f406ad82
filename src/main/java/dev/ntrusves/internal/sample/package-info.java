/** Constant-time pieces from which the schemes draw their polynomials. */
package dev.ntrusves.internal.sample;
