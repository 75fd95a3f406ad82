/** The choice between the plain inner loops and those on the Vector API. */
package dev.ntrusves.internal.poly.kernel;
