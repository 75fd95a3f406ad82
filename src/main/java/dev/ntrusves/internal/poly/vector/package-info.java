/** The inner loops on the Vector API. */
package dev.ntrusves.internal.poly.vector;
