package dev.ponder.editor.disk;

import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.file.WholeFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The two sides of a design file that has git's conflict markers.
 *
 * @param base what both come from, if git or the markers tell
 */
public record ConflictedFile(@Nullable Design base, Design ours, Design theirs, Path file, DesignFile.Version version) {
    private static final Pattern HUNK = Pattern.compile(
            "(?ms)^<{7}(?: [^\\r\\n]*)?\\R(.*?)(?:^\\|{7}(?: [^\\r\\n]*)?\\R(.*?))?^={7}\\R(.*?)^>{7}(?: [^\\r\\n]*)?$");

    /** Reads a file that did not open. It throws that failure if there are no markers, and one of its own if a side does not open. */
    public static ConflictedFile read(Path file, UnreadableException failure) {
        String text = Files.isRegularFile(file) ? new String(WholeFile.read(file), StandardCharsets.UTF_8) : "";
        List<MatchResult> hunks = HUNK.matcher(text).results().toList();
        if (hunks.isEmpty()) {
            throw failure;
        }
        Design base;
        try {
            base = hunks.stream().allMatch(hunk -> hunk.group(2) != null)
                    ? side(file, text, "the base", "$2")
                    : Git.design(file, ":1");
        } catch (UnreadableException noMergeInProgress) {
            base = null;
        }
        return new ConflictedFile(
                base,
                side(file, text, "our side", "$1"),
                side(file, text, "their side", "$3"),
                file,
                DesignFile.version(file));
    }

    private static Design side(Path file, String text, String name, String group) {
        return DesignJson.read(new JsonText(
                        name + " of the conflict markers in " + file.getFileName(),
                        HUNK.matcher(text).replaceAll(group))
                .value());
    }
}
