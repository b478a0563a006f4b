package dev.ponder.agent;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A design that cannot be read, is wrong or does not fit the game, or an editor's request that the game cannot meet. */
public final class RefusalException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final String[] errors;

    public RefusalException(String heading, List<String> errors) {
        super(heading + ":" + (errors.size() == 1 ? " " : "\n  ") + String.join("\n  ", errors));
        this.errors = errors.toArray(new String[0]);
    }

    public RefusalException(String error) {
        super(error);
        errors = new String[] {error};
    }

    public RefusalException because(@Nullable Throwable cause) {
        initCause(cause);
        return this;
    }
}
