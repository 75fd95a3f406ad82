/** The types that users of the provider name: keys, parameter sets, raw keys and the choice of multiplication. */
package dev.ntrusves.spec;
