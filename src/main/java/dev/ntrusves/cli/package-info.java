/** The command-line tool. It is a user of the public API like any other, and is left out of the provider's jar. */
package dev.ntrusves.cli;
