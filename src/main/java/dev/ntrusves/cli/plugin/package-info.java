/** The program age-plugin-ntru, through which age uses NTRU keys. The protocol is that of c2sp.org/age-plugin. */
package dev.ntrusves.cli.plugin;
