/**
 * The command-line tool's entry point and commands. This package and those below it are left out of the provider's jar.
 */
package dev.ntrusves.cli;
