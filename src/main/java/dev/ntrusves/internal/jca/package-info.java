/** The service provider interfaces: state and exceptions, and no mathematics. */
package dev.ntrusves.internal.jca;
