/** The dialects of SVES: for each, its bytes and its choice of padding. */
package dev.ntrusves.internal.sves.format;
