/** The numbers of a parameter set, and the files that they are read from. */
package dev.ntrusves.internal.params;
