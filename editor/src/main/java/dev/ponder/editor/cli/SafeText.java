package dev.ponder.editor.cli;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Users' text, made safe to show. */
final class SafeText {
    /** Controls, line separators, halves of characters, what XML forbids, and marks that turn the rest of a line round. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{FFFE}\\x{FFFF}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
    private static final Pattern DOUBLE_WIDTH = Pattern.compile(
            "[\\x{1100}-\\x{115F}\\x{2E80}-\\x{A4CF}\\x{AC00}-\\x{D7A3}\\x{F900}-\\x{FAFF}\\x{FF01}-\\x{FF60}\\x{1F300}-\\x{1FAFF}\\x{20000}-\\x{3FFFD}]");

    private SafeText() {}

    /** Spells out each character that a terminal would obey as JSON does, so a line of JSON keeps its meaning. */
    static String of(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }

    /** Returns how many columns of a terminal it takes. */
    static int width(String text) {
        String shown = of(text);
        return (int) (shown.codePointCount(0, shown.length())
                - NO_WIDTH.matcher(shown).results().count()
                + DOUBLE_WIDTH.matcher(shown).results().count());
    }
}
