/** Where an operation gets its random bytes. */
package dev.ntrusves.internal.random;
