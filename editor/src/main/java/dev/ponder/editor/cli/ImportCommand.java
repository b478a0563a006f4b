package dev.ponder.editor.cli;

import dev.ponder.editor.exchange.curvature.CurvatureImport;
import dev.ponder.file.DesignFile;
import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "import",
        description = "Convert a Curvature project into a design.",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class ImportCommand implements Callable<Integer> {
    @ParentCommand
    PonderCommand root;

    @Parameters(paramLabel = "FILE", description = "The project, as Curvature saved it.")
    Path project;

    @Option(names = "--out", required = true, paramLabel = "DESIGN", description = "The design file to write.")
    Path out;

    @Override
    public Integer call() {
        CurvatureImport imported = CurvatureImport.read(project);
        try {
            if (Files.exists(out) && Files.isSameFile(project, out)) {
                throw new BadInput("--out " + out + ": that is the project itself; name another file");
            }
            DesignFile.save(imported.design(), out);
        } catch (IOException e) {
            throw new BadInput(out + ": cannot be written: " + UnreadableException.reason(e));
        }
        imported.warnings().forEach(warning -> root.terminal.warn(project + ": " + warning));
        return Main.DONE;
    }
}
