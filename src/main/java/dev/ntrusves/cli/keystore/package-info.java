/** Reads and changes one entry of a PKCS12, JKS or JCEKS keystore, and loses nothing else that it holds. */
package dev.ntrusves.cli.keystore;
