package dev.ponder.agent;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A design that cannot be read, is wrong, or does not fit the game. */
public final class SetupException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] errors;

    public SetupException(String heading, List<String> errors) {
        super(heading + ":" + (errors.size() == 1 ? " " : "\n  ") + String.join("\n  ", errors));
        this.errors = errors.toArray(new String[0]);
    }

    public SetupException(String error, @Nullable Throwable cause) {
        super(error, cause);
        errors = new String[] {error};
    }

    public List<String> errors() {
        return Collections.unmodifiableList(Arrays.asList(errors));
    }
}
