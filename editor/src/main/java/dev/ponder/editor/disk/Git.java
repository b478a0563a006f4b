package dev.ponder.editor.disk;

import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads the versions of a file that git has, through the {@code git} command. A failure is an {@link UnreadableException}. */
public final class Git {
    private static final int MAX_REVISIONS = 100;

    /** A commit that changed the file. */
    public record Revision(String id, String subject, String when) {}

    private Git() {}

    /** Returns the latest first. */
    public static List<Revision> revisions(Path file) {
        byte[] log =
                run(file, "log", "-n", "" + MAX_REVISIONS, "--format=%h%x09%ar%x09%s", "--", "./" + file.getFileName());
        return new String(log, StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.split("\t", 3))
                .filter(parts -> parts.length == 3)
                .map(parts -> new Revision(parts[0], parts[2], parts[1]))
                .toList();
    }

    /** Takes anything that git does, such as "main", "HEAD~2", or ":1" for the base of a merge in progress. */
    public static Design design(Path file, String revision) {
        if (revision.startsWith("-")) {
            throw new UnreadableException("a revision does not start with a dash");
        }
        return DesignJson.read(new JsonText(
                        file.getFileName() + " at " + revision,
                        run(file, "show", revision + ":./" + file.getFileName()))
                .value());
    }

    private static byte[] run(Path file, String... arguments) {
        List<String> command = Stream.concat(
                        Stream.of(
                                "git",
                                "--literal-pathspecs",
                                "-C",
                                String.valueOf(file.toAbsolutePath().getParent())),
                        Stream.of(arguments))
                .toList();
        try {
            Process git = new ProcessBuilder(command).start();
            git.getOutputStream().close();
            byte[] output = git.getInputStream().readAllBytes();
            String complaint = new String(git.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
            if (git.waitFor() != 0) {
                throw new UnreadableException("git says: " + complaint.strip());
            }
            return output;
        } catch (IOException | InterruptedException e) {
            throw new UnreadableException("git could not be run; is it installed, and on the PATH?", e);
        }
    }
}
