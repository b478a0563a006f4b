package dev.ponder.benchmarks;

import java.nio.file.Path;

/** Starts a second JVM with this one's Java and class path. */
final class JvmLauncher {
    static final String PROGRAM =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private JvmLauncher() {}

    static ProcessBuilder running(Class<?> main) {
        return new ProcessBuilder(PROGRAM, "-cp", System.getProperty("java.class.path"), main.getName());
    }
}
