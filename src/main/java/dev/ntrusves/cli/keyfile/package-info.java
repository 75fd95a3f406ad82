/** Reads and writes key files: PEM, DER or raw, with or without a password. */
package dev.ntrusves.cli.keyfile;
