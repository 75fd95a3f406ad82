/** The age v1 file format with NTRU recipients. It uses nothing else of the tool. */
package dev.ntrusves.cli.age;
