/** The process's options, streams and files, used without harm, and the failure that is reported to the user. */
package dev.ntrusves.cli.io;
