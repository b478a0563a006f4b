package dev.ponder.editor.live;

import dev.ponder.file.UnreadableException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Writes lines to a file on its own thread, so that the caller never waits for the disk. */
final class BackgroundWriter {
    private static final int MAX_WAITING_BYTES = 64 << 20;
    private static final int SECONDS_TO_FINISH = 10;
    private static final byte[] END = {};

    private final Path file;
    private final Consumer<String> failed;
    private final BlockingQueue<byte[]> waiting = new LinkedBlockingQueue<>();
    private final AtomicLong waitingBytes = new AtomicLong();
    private final Thread thread = new Thread(this::writeAll, "ponder-recorder");

    /** Replaces the file. {@code failed} is told the cause if a line cannot be written. */
    BackgroundWriter(Path file, Consumer<String> failed) {
        this.file = file;
        this.failed = failed;
        thread.setDaemon(true);
        thread.start();
    }

    void add(byte[] line) {
        if (waitingBytes.addAndGet(line.length) > MAX_WAITING_BYTES) {
            failed.accept("the disk cannot keep up with the game");
        } else {
            waiting.add(line);
        }
    }

    /** Returns when every line is in the file. */
    void finish() {
        waiting.add(END);
        try {
            thread.join(TimeUnit.SECONDS.toMillis(SECONDS_TO_FINISH));
            if (thread.isAlive()) {
                failed.accept("the disk has not answered for " + SECONDS_TO_FINISH + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeAll() {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            for (byte[] line = waiting.take(); line.length > 0; line = waiting.take()) {
                out.write(line);
                waitingBytes.addAndGet(-line.length);
                if (waiting.isEmpty()) {
                    out.flush();
                }
            }
        } catch (IOException e) {
            failed.accept(UnreadableException.reason(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
