package dev.ponder.benchmarks;

import java.nio.file.Path;
import java.util.stream.Stream;

/** Starts a class of the benchmarks in a JVM of its own. */
final class Java {
    private Java() {}

    static ProcessBuilder running(Class<?> main, Object... args) {
        return new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(args))
                .map(String::valueOf)
                .toList());
    }
}
