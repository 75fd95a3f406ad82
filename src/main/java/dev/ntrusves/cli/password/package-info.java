/** Gets a password from a file, the environment or the keyboard, and tells whether text arrived as it was typed. */
package dev.ntrusves.cli.password;
