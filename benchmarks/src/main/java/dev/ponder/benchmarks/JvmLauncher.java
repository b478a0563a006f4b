package dev.ponder.benchmarks;

import java.nio.file.Path;
import java.util.stream.Stream;

/** Starts other JVMs like this one. */
final class JvmLauncher {
    static final String PROGRAM =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private JvmLauncher() {}

    static ProcessBuilder running(Class<?> main, Object... args) {
        return new ProcessBuilder(Stream.concat(
                        Stream.of(PROGRAM, "-cp", System.getProperty("java.class.path"), main.getName()),
                        Stream.of(args).map(String::valueOf))
                .toList());
    }
}
