package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.exchange.export.ExportLanguage;
import dev.ponder.editor.exchange.export.Omissions;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.text.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder export}: writes a design's utility scoring as source code. */
@Command(name = "export", description = "Write the scoring as C++, C# or Lua source code.")
final class ExportCommand extends Subcommand {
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
    int run(Terminal terminal) {
        List<String> words =
                Stream.of(ExportLanguage.values()).map(ExportLanguage::word).toList();
        int index = Names.indexOf(words, to);
        if (index < 0) {
            throw new BadInputException(
                    "--to must be one of " + String.join(", ", words) + ", not " + Names.quoted(to));
        }
        Scorer scorer = new WarningPrinter(terminal).compile(design);
        String namespace = requireNonNullElse(name, ExportLanguage.nameOf(scorer.design(), design));
        OutputFile.of("--out", out).write(path -> ExportLanguage.values()[index].save(scorer, namespace, path));
        Omissions.of(scorer).forEach(warning -> terminal.warn(design + ": " + warning));
        return Main.DONE;
    }
}
