package dev.ntrusves.cli.io;

import java.io.InterruptedIOException;

/**
 * Lets Ctrl-C, {@code kill} or a hang-up take effect before the command goes on.
 *
 * <p>The JVM passes such a signal through two threads to a third, named "SIGINT handler" or the like, which ends the
 * process. Java has no public way to ask for a signal, so that thread is the earliest sign of one. A shutdown hook is
 * too late: JDK 25 first sets up its logging, which takes longer than finishing a file does.
 */
final class Signals {
    // Many short naps, not one long one. Each waits for a processor as the JVM's own threads do, so the whole grows
    // with the load on the machine, and a pause of the process uses up only one.
    private static final int NAPS = 20;

    private Signals() {}

    /** Returns only if no signal that ends the process was on its way. */
    static void await() throws InterruptedIOException {
        try {
            for (int i = 0; i < NAPS; i++) {
                Thread.sleep(1);
            }
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.getName().startsWith("SIG") && thread.getName().endsWith(" handler")) {
                    thread.join();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
