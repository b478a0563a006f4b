package dev.ponder.editor.cli;

import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.exchange.curvature.CurvatureImport;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder import}: converts a Curvature project into a design file. */
@Command(name = "import", description = "Convert a Curvature project into a design.")
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The project, as Curvature saved it.")
    Path project;

    @Option(names = "--out", required = true, paramLabel = "DESIGN", description = "The design file to write.")
    Path out;

    @Override
    int run(Terminal terminal) {
        CurvatureImport imported = CurvatureImport.read(project);
        OutputFile.designFile(out)
                .notOverwriting("project", project)
                .writeDesign(project, terminal, path -> DesignFile.save(imported.design(), path));
        imported.warnings().forEach(warning -> terminal.warn(project + ": " + warning));
        return Main.DONE;
    }
}
