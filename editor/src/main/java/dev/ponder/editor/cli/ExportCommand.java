package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.exchange.export.Language;
import dev.ponder.file.UnreadableException;
import dev.ponder.score.Scorer;
import dev.ponder.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "export",
        description = "Write the scoring as C++, C# or Lua source code.",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class ExportCommand implements Callable<Integer> {
    @ParentCommand
    PonderCommand root;

    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    Path design;

    @Option(names = "--to", required = true, paramLabel = "cpp|csharp|lua", description = "The language.")
    String to;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The source file to write.")
    Path out;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The name of its namespace; that of the design unless told.")
    @Nullable
    String name;

    @Override
    public Integer call() {
        List<String> words = Stream.of(Language.values()).map(Language::word).toList();
        int index = Names.indexOf(words, to);
        if (index < 0) {
            throw new BadInput("--to must be one of " + String.join(", ", words) + ", not " + Names.quoted(to));
        }
        Scorer scorer = new Warnings(root.terminal).compile(design);
        try {
            if (Files.exists(out) && Files.isSameFile(out, design)) {
                throw new BadInput("--out " + out + " is the design itself");
            }
            Language.values()[index].save(
                    scorer, requireNonNullElse(name, Language.nameOf(scorer.design(), design)), out);
        } catch (IOException e) {
            throw new BadInput(out + ": cannot be written: " + UnreadableException.reason(e));
        }
        return Main.DONE;
    }
}
