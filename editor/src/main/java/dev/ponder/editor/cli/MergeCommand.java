package dev.ponder.editor.cli;

import dev.ponder.design.Design;
import dev.ponder.editor.comparison.Conflict;
import dev.ponder.editor.comparison.DesignMerge;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code ponder merge}: a merge driver for git. */
@Command(name = "merge", description = "Merge two versions of a design, as a merge driver for git.")
final class MergeCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both come from.")
    Path base;

    @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which the result replaces.")
    Path ours;

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    Path theirs;

    @Override
    int run(Terminal terminal) {
        // Git gives an empty base for a file that both sides added.
        boolean noBase = Files.isRegularFile(base) && base.toFile().length() == 0;
        Design common = noBase ? null : DesignFile.read(base);
        JsonText ourText = JsonText.read(ours);
        JsonText theirText = JsonText.read(theirs);
        Design our = DesignJson.read(ourText.value());
        Design their = DesignJson.read(theirText.value());
        DesignMerge merge = common == null
                ? DesignMerge.withoutBase(our, their, Set.of())
                : DesignMerge.of(common, our, their, Set.of());
        boolean rewritten = !merge.design().equals(our);
        if (rewritten) {
            OutputFile.designFile(ours).write(path -> DesignFile.save(merge.design(), path));
        }
        if (theirText.hasComments() || (rewritten && ourText.hasComments())) {
            terminal.warn("a merge does not carry comments over; notes are kept");
        }
        for (Conflict conflict : merge.conflicts()) {
            terminal.print(Terminal.Tone.BAD, "✗ " + conflict.subject());
            terminal.print("    ours, which is kept: " + conflict.ours());
            terminal.print("    theirs:              " + conflict.theirs());
        }
        merge.errors().forEach(error -> terminal.print(Terminal.Tone.BAD, "✗ the merge has a new error: " + error));
        return merge.conflicts().isEmpty() && merge.errors().isEmpty() ? Main.DONE : Main.FELL_SHORT;
    }
}
