package dev.ponder.editor.cli;

import dev.ponder.compile.Compilation;
import dev.ponder.design.Design;
import dev.ponder.editor.disk.ProgramWriter;
import dev.ponder.file.JsonText;
import dev.ponder.program.ProgramReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Plays lines of a {@code ponder trace} script in this process. */
final class TracePlayer {
    final List<String> printed = new ArrayList<>();
    final TraceScript script;

    TracePlayer(List<Design> designs) {
        script = new TraceScript(
                designs.stream()
                        .map(design -> {
                            byte[] program = program(design);
                            return new TracedDesign(
                                    "random",
                                    program,
                                    ProgramReader.read(program).design());
                        })
                        .toList(),
                new WarningPrinter(new Terminal(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        OutputStream.nullOutputStream(),
                        TerminalCapabilities.PLAIN)),
                printed::add);
    }

    static byte[] program(Design design) {
        return ProgramWriter.write(Compilation.of(design).program(true));
    }

    TracePlayer play(List<String> lines) {
        lines.forEach(line -> script.play(new JsonText("script", line).value()));
        return this;
    }

    byte[] save() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        script.game.brain().save(out);
        return out.toByteArray();
    }
}
