package dev.ponder.editor.app;

import dev.ponder.editor.live.GameAddress;
import dev.ponder.samples.Sample;
import dev.ponder.samples.SampleOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;

/** A sample world that runs with no window, in this process. */
record SampleThread(Thread thread, GameAddress address) {
    /** Takes the port, or 0 for a free one. */
    static SampleThread start(Sample sample, int port) throws IOException {
        return start(sample, port, null);
    }

    static SampleThread start(Sample sample, int port, Integer agents) throws IOException {
        PipedReader printed = new PipedReader(1 << 16);
        PrintWriter out = new PrintWriter(new PipedWriter(printed));
        Thread thread = new Thread(() -> {
            try (out) {
                sample.run(new SampleOptions(true, port, 1, Double.POSITIVE_INFINITY, agents, null, false), out);
            }
        });
        thread.start();
        String first = new BufferedReader(printed).readLine();
        return new SampleThread(thread, GameAddress.parse(first.substring(first.lastIndexOf(' '))));
    }

    void stop() throws InterruptedException {
        thread.interrupt();
        thread.join();
    }
}
