package dev.ponder.editor.cli;

import dev.ponder.compile.Compilation;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.editor.exchange.ProgramWriter;
import dev.ponder.program.ProgramException;
import dev.ponder.program.ProgramReader;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder compile}: writes a design as a binary program. */
@Command(name = "compile", description = "Write a design as a program, which a game loads with no JSON reader.")
final class CompileCommand extends Subcommand {
    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    Path design;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The program to write.")
    Path out;

    @Option(names = "--strip", description = "Leave out the design's text, which only an attached editor needs.")
    boolean strip;

    @Override
    int run(Terminal terminal) {
        Compilation compilation = new WarningPrinter(terminal).compile(design).compilation();
        OutputFile file = OutputFile.of("--out", out);
        byte[] bytes = ProgramWriter.write(compilation.program(strip));
        try {
            ProgramReader.read(bytes);
        } catch (ProgramException e) {
            throw new BadInputException(design + ": no game could load it: " + e.getMessage());
        }
        file.write(path -> AtomicFile.write(path, stream -> stream.write(bytes)));
        return Main.DONE;
    }
}
