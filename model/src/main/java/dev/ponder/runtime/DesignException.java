package dev.ponder.runtime;

import dev.ponder.agent.RefusalException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/**
 * A design or program that cannot be read, is wrong, or does not fit the game. It is thrown while a game sets itself up
 * or swaps its design, never by {@link Agent#think} or {@link Agent#step}, and its message lists every error with its
 * place.
 */
public final class DesignException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] errors;

    DesignException(RefusalException failure) {
        super(failure.getMessage(), failure.getCause());
        errors = failure.errors;
    }

    /** Makes a call on the engine, and throws what that finds wrong as one of these. */
    static <T> T wrap(Supplier<T> call) {
        try {
            return call.get();
        } catch (RefusalException e) {
            throw new DesignException(e);
        }
    }

    /** Returns the errors one by one, each with its place. */
    public List<String> errors() {
        return Collections.unmodifiableList(Arrays.asList(errors));
    }
}
