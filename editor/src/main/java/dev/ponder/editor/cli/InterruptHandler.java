package dev.ponder.editor.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Lets a command finish what it is doing when the user stops it: a shutdown interrupts its thread, and waits for it. */
final class InterruptHandler {
    private static final int SECONDS_TO_FINISH = 5;

    private final CountDownLatch over = new CountDownLatch(1);

    /** Guards the calling thread until {@link #release}. */
    InterruptHandler() {
        Thread runner = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (over.getCount() > 0) {
                runner.interrupt();
                try {
                    over.await(SECONDS_TO_FINISH, TimeUnit.SECONDS);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        }));
    }

    void release() {
        over.countDown();
    }
}
