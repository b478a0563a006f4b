package dev.ponder.samples;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The designs that come with Ponder. */
public final class SampleDesigns {
    /** The one that has no world, and is played by the editor's simulation. */
    public static final String COLONY = "colony.ponder.json";

    static final String CROWS = "crows.ponder.json";

    private SampleDesigns() {}

    /** Returns one by its file name, as Ponder would save it. */
    public static byte[] read(String fileName) {
        try (InputStream in = requireNonNull(SampleDesigns.class.getResourceAsStream("designs/" + fileName))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
