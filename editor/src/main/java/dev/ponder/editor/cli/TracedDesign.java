package dev.ponder.editor.cli;

import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.ProgramException;
import dev.ponder.program.ProgramReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A design or program loaded for {@code ponder trace}: its bytes for the runtime, and its compiled form for the names and types of inputs. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record TracedDesign(String source, byte[] bytes, CompiledDesign compiled) {
    static TracedDesign read(Path file, WarningPrinter warnings) {
        String source = file.toString();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(ProgramReader.MAX_BYTES + 1);
            return new TracedDesign(
                    source,
                    bytes,
                    ProgramReader.isProgram(bytes)
                            ? ProgramReader.read(bytes).design()
                            : warnings.compile(source, DesignJson.read(new JsonText(source, bytes).value()))
                                    .compiled());
        } catch (IOException e) {
            throw UnreadableException.of(source, e);
        } catch (ProgramException e) {
            throw new UnreadableException(source + ": " + e.getMessage(), e);
        }
    }

    InputStream open() {
        return new ByteArrayInputStream(bytes);
    }
}
