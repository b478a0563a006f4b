package dev.ponder.text;

import java.util.Locale;

/** An enum constant that files spell as its name in lower case. */
public interface Keyword {
    String name();

    default String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
