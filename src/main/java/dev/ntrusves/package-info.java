/** The JCA provider {@link dev.ntrusves.NtruProvider}, and {@link dev.ntrusves.Ntru} to call it directly. */
package dev.ntrusves;
