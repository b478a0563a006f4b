package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The lines of a stream, read on a thread of their own so that waiting for one has a deadline. */
final class Lines {
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    Lines(InputStream in) {
        Thread reader = new Thread(() -> {
            try {
                new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))
                        .lines()
                        .forEach(lines::add);
                lines.add("(the end)");
            } catch (UncheckedIOException e) {
                lines.add("(" + e.getMessage() + ")");
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    boolean hasNext() {
        return !lines.isEmpty();
    }

    String next() throws InterruptedException {
        String line = lines.poll(60, TimeUnit.SECONDS);
        assertThat(line).as("the next line, within a minute").isNotNull();
        return line;
    }
}
