/** Reads and writes key files: PEM, DER, raw or age lines, with or without a password. */
package dev.ntrusves.cli.keyfile;
