package dev.ponder.editor.cli;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Escapes the characters that a terminal would treat as commands, or cannot show. */
final class SafeText {
    /** Controls, line separators, lone surrogates, what XML forbids, and bidirectional overrides. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{FFFE}\\x{FFFF}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
    private static final Pattern DOUBLE_WIDTH = Pattern.compile(
            "[\\x{1100}-\\x{115F}\\x{2E80}-\\x{A4CF}\\x{AC00}-\\x{D7A3}\\x{F900}-\\x{FAFF}\\x{FF01}-\\x{FF60}\\x{1F300}-\\x{1FAFF}\\x{20000}-\\x{3FFFD}]");

    /** The symbols in Ponder's tables and messages, and at the same index their ASCII forms. */
    private static final String SYMBOLS = "▶✓✗→×·━│├└█▉▊▋▌▍▎▏…−«»“”‘’";

    private static final String ASCII = ">+x>x.=|+`#####|||.-<>\"\"''";

    private SafeText() {}

    /** Escapes each unsafe character as JSON does, so a line of JSON keeps its meaning. */
    static String of(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found -> "\\" + escaped(found.group().charAt(0)));
    }

    /** Replaces each character that a console's code page lacks: a symbol by ASCII, and any other by its escape. */
    static String encodable(String text, Charset charset) {
        if (charset.equals(StandardCharsets.UTF_8)) {
            return text;
        }
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int symbol = SYMBOLS.indexOf(c);
            if (encoder.canEncode(c)) {
                result.append(c);
            } else {
                result.append(symbol < 0 ? escaped(c) : ASCII.substring(symbol, symbol + 1));
            }
        }
        return result.toString();
    }

    private static String escaped(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }

    /** Returns how many columns of a terminal it takes. */
    static int width(String text) {
        String shown = of(text);
        return (int) (shown.codePointCount(0, shown.length())
                - NO_WIDTH.matcher(shown).results().count()
                + DOUBLE_WIDTH.matcher(shown).results().count());
    }
}
