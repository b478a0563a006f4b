package dev.ponder.editor.exchange.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The compilers and interpreters of other languages, which a machine may lack. */
public final class Toolchain {
    /** Set by .ci/run, where a missing tool is a failure. */
    private static final String DEMAND = "PONDER_REQUIRE_TOOLS";

    private static final int DEADLINE_SECONDS = 240;

    private record Outcome(int status, String output) {}

    private Toolchain() {}

    /** Skips the test unless all these programs are on the PATH. */
    public static void require(String... programs) {
        for (String program : programs) {
            if (Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                    .noneMatch(folder -> new File(folder, program).canExecute())) {
                missing(program);
            }
        }
    }

    /** Skips the test unless that Lua can load that module. */
    public static void requireLuaModule(String lua, String module) {
        require(lua);
        if (attempt(Path.of("."), lua, "-e", "require '" + module + "'").status() != 0) {
            missing("the module " + module + " of " + lua);
        }
    }

    /** Runs a command that must succeed, and returns all that it printed on either stream. */
    public static String run(Path folder, String... command) {
        Outcome outcome = attempt(folder, command);
        assertThat(outcome.status())
                .as("the exit status of %s, which printed:%n%s", List.of(command), outcome.output())
                .isZero();
        return outcome.output();
    }

    private static Outcome attempt(Path folder, String... command) {
        try {
            Path log = Files.createTempFile("ponder-tool", ".log");
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                assertThat(process.waitFor(DEADLINE_SECONDS, TimeUnit.SECONDS))
                        .as("%s ends in time", List.of(command))
                        .isTrue();
                return new Outcome(process.exitValue(), new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
            } finally {
                process.destroyForcibly();
                Files.delete(log);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(List.of(command) + " could not be run", e);
        }
    }

    private static void missing(String tool) {
        String reason = tool + " is not installed";
        if (System.getenv(DEMAND) != null) {
            throw new AssertionError(reason + ", and " + DEMAND + " is set");
        }
        System.err.println("SKIPPED a test of code in another language: " + reason);
        abort(reason);
    }
}
