package dev.ponder.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A design that cannot be read, is wrong, or does not fit the game. It is thrown while a game sets itself up or swaps its design, never by
 * {@link Agent#think} or {@link Agent#step}, and its message lists every error with its place.
 */
public final class DesignException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] errors;

    DesignException(String heading, List<String> errors) {
        super(heading + ":" + (errors.size() == 1 ? " " : "\n  ") + String.join("\n  ", errors));
        this.errors = errors.toArray(String[]::new);
    }

    DesignException(String error, @Nullable Throwable cause) {
        super(error, cause);
        errors = new String[] {error};
    }

    /** Returns the errors one by one, each with its place. */
    public List<String> errors() {
        return List.of(errors);
    }
}
