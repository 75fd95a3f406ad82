/** The process's streams and files, read and written without harm, and the failure that is reported to the user. */
package dev.ntrusves.cli.io;
