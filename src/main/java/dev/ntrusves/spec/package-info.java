/** The types that the API takes and returns: keys, parameter sets, multiplication methods and those for streams. */
package dev.ntrusves.spec;
