package dev.ponder.editor.cli;

import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that an option names for a command to write. */
record OutputFile(String option, Path path) {
    interface Writing {
        void writeTo(Path path) throws IOException;
    }

    /** Throws if it is a file that the command reads, under whatever name. */
    OutputFile sparing(String what, @Nullable Path input) {
        try {
            if (input != null && Files.exists(path) && Files.exists(input) && Files.isSameFile(path, input)) {
                throw wrong("that would overwrite the " + what + " itself; name another file");
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
        return this;
    }

    void write(Writing writing) {
        if (Files.isDirectory(path)) {
            throw wrong("it is a folder");
        }
        try {
            writing.writeTo(path);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    BadInputException wrong(String cause) {
        return new BadInputException(option + " " + path + ": " + cause);
    }

    private BadInputException unwritable(IOException failure) {
        return wrong("it cannot be written: " + UnreadableException.reason(failure));
    }
}
