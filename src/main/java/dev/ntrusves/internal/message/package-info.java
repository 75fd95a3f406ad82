/** The formats of long messages and of wrapped keys. */
package dev.ntrusves.internal.message;
