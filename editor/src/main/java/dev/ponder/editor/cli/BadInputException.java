package dev.ponder.editor.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends a command with exit status 2 and one message, of which the first line names the place and the cause. */
final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] lines;

    BadInputException(String message) {
        this(List.of(message));
    }

    BadInputException(List<String> lines) {
        super(lines.get(0));
        this.lines = lines.toArray(String[]::new);
    }

    static void requireAtLeast(String option, @Nullable Integer given, int least) {
        if (given != null && given < least) {
            throw new BadInputException(option + " must be " + least + " or more, not " + given);
        }
    }

    /** Java decodes the command line by the locale, and puts U+FFFD for what that cannot hold. */
    static void requireLegible(String... arguments) {
        for (String argument : arguments) {
            if (argument.indexOf('\ufffd') >= 0) {
                throw new BadInputException(argument
                        + ": it has letters that Java cannot read in this locale, whose encoding is "
                        + System.getProperty("native.encoding") + "; write them in UTF-8, and set LC_ALL=C.UTF-8");
            }
        }
    }

    List<String> lines() {
        return List.of(lines);
    }
}
