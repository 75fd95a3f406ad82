/** The hashing that the JDK does not offer, or not without leaving secrets behind. */
package dev.ntrusves.internal.hash;
