package dev.ponder.runtime;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A saved game that cannot be restored: it is cut short, corrupt, of a newer version or no save at all. Nothing has changed. */
public final class SaveException extends IOException {
    private static final long serialVersionUID = 1;

    SaveException(@Nullable String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
