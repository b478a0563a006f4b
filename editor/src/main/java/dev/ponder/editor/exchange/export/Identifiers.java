package dev.ponder.editor.exchange.export;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Turns a design's names into ASCII camel-case identifiers that are unique within one scope. */
final class Identifiers {
    private static final int MAX_LENGTH = 64;
    private static final Pattern WORD =
            Pattern.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+[a-z]*|[\\p{L}\\p{N}\\p{So}]");
    private final Predicate<String> reserved;
    private final Map<String, Integer> uses = new HashMap<>();

    Identifiers(Predicate<String> reserved) {
        this.reserved = reserved;
    }

    /** Returns "SeesPlayer" for "sees player". Accents are dropped, and other letters become their code points. */
    static String capitalised(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replace("ß", "ss");
        String joined = WORD.matcher(plain)
                .results()
                .limit(MAX_LENGTH)
                .map(match -> word(match.group()))
                .collect(joining());
        String whole = joined.isEmpty() ? "Unnamed" : Character.isDigit(joined.charAt(0)) ? "N" + joined : joined;
        return whole.substring(0, Math.min(whole.length(), MAX_LENGTH));
    }

    String claim(String name, boolean capital) {
        String camel = capitalised(name);
        String base = capital ? camel : Character.toLowerCase(camel.charAt(0)) + camel.substring(1);
        int count = uses.merge(base, 1, Integer::sum);
        return count > 1 ? base + "_" + count : reserved.test(base) ? base + "_" : base;
    }

    private static String word(String text) {
        return text.charAt(0) > 0x7F
                ? "U" + Integer.toHexString(text.codePointAt(0))
                : Character.toUpperCase(text.charAt(0)) + text.substring(1).toLowerCase(Locale.ROOT);
    }
}
