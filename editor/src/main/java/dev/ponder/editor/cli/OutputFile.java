package dev.ponder.editor.cli;

import dev.ponder.editor.disk.DesignFile;
import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that a command is told to write. Only a design may replace a design, and no file that the command reads. */
final class OutputFile {
    interface Writing {
        void writeTo(Path path) throws IOException;
    }

    private final String option;
    private final Path path;

    private OutputFile(String option, Path path) {
        this.option = option;
        this.path = path;
    }

    /** Returns the file for output that is not a design, or throws if it holds a design now. */
    static OutputFile of(String option, Path path) {
        OutputFile file = new OutputFile(option, path);
        if (DesignFile.holdsDesign(path)) {
            throw file.error("that would overwrite a design; name another file");
        }
        return file;
    }

    /** Returns the {@code --out} of a command that writes a design. */
    static OutputFile designFile(Path path) {
        return new OutputFile("--out", path);
    }

    /** Writes a design that was made from {@code source}, and says so if that replaces a different design. */
    void writeDesign(Path source, Terminal terminal, Writing writing) {
        boolean replaces = DesignFile.holdsDesign(path) && !isSameFile(source);
        write(writing);
        if (replaces) {
            terminal.warn(path + ": it held another design, which has been replaced");
        }
    }

    /** Throws if it is a file that the command reads, under whatever name. */
    OutputFile notOverwriting(String what, @Nullable Path input) {
        if (input != null && isSameFile(input)) {
            throw error("that would overwrite the " + what + " itself; name another file");
        }
        return this;
    }

    void write(Writing writing) {
        if (Files.isDirectory(path)) {
            throw error("it is a folder");
        }
        try {
            writing.writeTo(path);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    BadInputException error(String cause) {
        return new BadInputException(option + " " + path + ": " + cause);
    }

    private boolean isSameFile(Path other) {
        try {
            return Files.exists(path) && Files.exists(other) && Files.isSameFile(path, other);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private BadInputException unwritable(IOException failure) {
        return error("it cannot be written: " + UnreadableException.reason(failure));
    }
}
