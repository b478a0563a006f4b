package dev.ponder.runtime;

import dev.ponder.agent.LoadedDesign;
import dev.ponder.agent.RefusalException;
import dev.ponder.compile.DesignLoader;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.ProgramException;
import dev.ponder.program.ProgramReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Reads a design or a program, which its first bytes tell apart. */
final class Loader {
    private Loader() {}

    static LoadedDesign load(Path file) {
        try {
            return load(file.toString(), Files.newInputStream(file));
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    static LoadedDesign load(String name, @Nullable InputStream in) {
        if (in == null) {
            throw new RefusalException(name, Collections.singletonList("there is no such resource"));
        }
        try (InputStream source = in) {
            byte[] bytes = readToLimit(source);
            return ProgramReader.isProgram(bytes)
                    ? new LoadedDesign(name, ProgramReader.read(bytes))
                    : readDesign(name, bytes);
        } catch (ProgramException e) {
            throw new RefusalException(name + ": " + e.getMessage()).because(e);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static LoadedDesign readDesign(String name, byte[] bytes) {
        try {
            return DesignLoader.read(name, bytes);
        } catch (NoClassDefFoundError e) {
            throw new RefusalException(
                            name + ": it is not a program, and reading a design needs Jackson on the class path")
                    .because(e);
        }
    }

    /** Stops once there is more than a design or a program may have, which its reader then reports. */
    private static byte[] readToLimit(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 13];
        int limit = JsonText.MAX_BYTES;
        for (int count = in.read(chunk); count >= 0 && all.size() <= limit; count = in.read(chunk)) {
            all.write(chunk, 0, count);
            if (all.size() <= 2 * chunk.length && ProgramReader.isProgram(all.toByteArray())) {
                limit = ProgramReader.MAX_BYTES;
            }
        }
        return all.toByteArray();
    }

    private static RefusalException unreadable(String name, IOException failure) {
        return new RefusalException(name + ": " + UnreadableException.reason(failure)).because(failure);
    }
}
