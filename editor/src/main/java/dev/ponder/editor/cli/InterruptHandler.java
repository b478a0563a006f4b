package dev.ponder.editor.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Lets a command clean up after Ctrl-C: a shutdown hook interrupts the command's thread and waits for it. */
final class InterruptHandler {
    private static final int SECONDS_TO_FINISH = 5;

    private final CountDownLatch finished = new CountDownLatch(1);

    /** Applies to the calling thread, until {@link #release}. */
    InterruptHandler() {
        Thread commandThread = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (finished.getCount() > 0) {
                commandThread.interrupt();
                try {
                    finished.await(SECONDS_TO_FINISH, TimeUnit.SECONDS);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        }));
    }

    void release() {
        finished.countDown();
    }
}
