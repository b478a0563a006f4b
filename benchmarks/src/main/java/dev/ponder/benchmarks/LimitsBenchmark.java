package dev.ponder.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Gives the jar input past each of its limits, in a small heap, and times the refusal. */
final class LimitsBenchmark {
    private static final int TIMEOUT_SECONDS = 60;

    private final Path jar;
    private final Path scratch;

    private LimitsBenchmark(Path jar, Path scratch) {
        this.jar = jar.toAbsolutePath();
        this.scratch = scratch;
    }

    /** Throws {@link IllegalStateException} if an answer does not give its limit's figure. */
    static List<ReportLine> figures(Path jar, Path scratch) throws IOException, InterruptedException {
        LimitsBenchmark refusals = new LimitsBenchmark(jar, Files.createDirectories(scratch));
        Files.write(scratch.resolve("small.ponder.json"), bytes(OversizedInput.SMALL_DESIGN));
        List<ReportLine> all = new ArrayList<>();
        for (OversizedInput input : OversizedInput.all()) {
            all.add(refusals.ofFile(input));
        }
        all.add(refusals.ofLiveMessage());
        return all;
    }

    private ReportLine ofFile(OversizedInput input) throws IOException, InterruptedException {
        Path file = Files.write(
                scratch.resolve(input.use().file), bytes(input.text().get()));
        long began = System.nanoTime();
        Process ponder = start(input.use().command);
        String answer = new String(ponder.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        int status = ponder.waitFor();
        ReportLine refusal = figure(input.name(), began);
        Files.delete(file);
        if (status != input.use().status || !answer.contains(input.figure())) {
            throw notRefused(input.name(), input.figure(), "exit " + status + ", " + answer);
        }
        return refusal;
    }

    /** The command disconnects and retries for ever, so this times how long it takes to print the reason. */
    private ReportLine ofLiveMessage() throws IOException {
        String name = "a live message of 33 MiB";
        String figure = OversizedInput.LONG_MESSAGE.figure();
        byte[] message = bytes(OversizedInput.LONG_MESSAGE.text().get());
        try (ServerSocket game = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            new Thread(() -> send(game, message)).start();
            long began = System.nanoTime();
            Process ponder = start("watch small.ponder.json --json --connect localhost:" + game.getLocalPort());
            StringBuilder answer = new StringBuilder();
            try (BufferedReader lines = ponder.inputReader(StandardCharsets.UTF_8)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    if (line.contains(figure)) {
                        return figure(name, began);
                    }
                    answer.append(line).append('\n');
                }
            } finally {
                ponder.destroyForcibly();
            }
            throw notRefused(name, figure, answer.toString());
        }
    }

    private static ReportLine figure(String input, long began) {
        return ReportLine.ofTimeUnder("refusing " + input, Durations.since(began), 2);
    }

    private static void send(ServerSocket game, byte[] message) {
        try (Socket editor = game.accept()) {
            editor.getOutputStream().write(message);
            // Closing with the editor's hello unread would reset the connection, and lose what is still on its way.
            editor.getInputStream().readAllBytes();
        } catch (IOException e) {
            // Expected: the editor disconnects before the end.
        }
    }

    private Process start(String command) throws IOException {
        List<String> line = new ArrayList<>(List.of(JvmLauncher.PROGRAM, "-Xmx256m", "-jar", jar.toString()));
        line.addAll(List.of(command.split(" ")));
        Process ponder = new ProcessBuilder(line)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS).execute(ponder::destroyForcibly);
        return ponder;
    }

    private static byte[] bytes(String text) {
        return text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    private static IllegalStateException notRefused(String input, String figure, String answer) {
        return new IllegalStateException(input + ": expected \"" + figure + "\", but got: " + answer);
    }
}
