/**
 * The command-line tool's entry point and commands. With the packages below it, the tool is a user of the public API
 * like any other, and is left out of the provider's jar.
 */
package dev.ntrusves.cli;
