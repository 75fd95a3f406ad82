/** The pieces of the NAEP padding, which derive r and mask the message. */
package dev.ntrusves.internal.sves.padding;
