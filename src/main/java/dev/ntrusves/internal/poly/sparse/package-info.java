/** The papers' multipliers, whose memory access follows the secret. */
package dev.ntrusves.internal.poly.sparse;
