package dev.ponder.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Compares names, ignoring letter case, outer spaces and invisible differences, and suggests one for a typo. */
public final class Names {
    private static final int MAX_COMPARED_LENGTH = 100;

    private Names() {}

    /** Returns the form in which equal names are equal strings, in every locale. */
    public static String key(String name) {
        String bare = strip(name);
        for (int i = 0; i < bare.length(); i++) {
            // The slow path is for text beyond ASCII: ß, accents that macOS stores apart, and no-break spaces.
            if (bare.charAt(i) > 0x7F) {
                return Normalizer.normalize(bare, Normalizer.Form.NFC)
                        .replace('\u00a0', ' ')
                        .toUpperCase(Locale.ROOT)
                        .toLowerCase(Locale.ROOT);
            }
        }
        return bare.toLowerCase(Locale.ROOT);
    }

    /** Does what {@code String.strip} does, which Android 8 lacks, and removes no-break spaces too. */
    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isSpace(char character) {
        return Character.isWhitespace(character) || character == '\u00a0';
    }

    public static boolean same(String one, String other) {
        return key(one).equals(key(other));
    }

    /** Returns the position of the first match, or -1. */
    public static int indexOf(List<String> names, String name) {
        String key = key(name);
        for (int i = 0; i < names.size(); i++) {
            if (key(names.get(i)).equals(key)) {
                return i;
            }
        }
        return -1;
    }

    public static String quoted(String name) {
        return '"' + name + '"';
    }

    /** Joins one or more items as a sentence does: "a, b and c". */
    public static String listed(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /**
     * Returns a known name that differs only in letter case, or by one added, missing, changed or swapped character; or
     * null. Names that differ only in their digits are a series, such as "p1" and "p2", and do not count.
     */
    public static @Nullable String typoOf(String name, Collection<String> known) {
        String typed = shortKey(name);
        for (String candidate : known) {
            String key = shortKey(candidate);
            boolean close = Math.max(typed.length(), key.length()) > 2
                    && (editDistance(typed, key, 2) == 1 || isSwap(typed, key));
            if (same(name, candidate) || (close && !typed.replaceAll("\\d", "").equals(key.replaceAll("\\d", "")))) {
                return candidate;
            }
        }
        return null;
    }

    private static boolean isSwap(String one, String other) {
        int at = 0;
        while (one.regionMatches(at, other, at, 1)) {
            at++;
        }
        return at + 1 < one.length()
                && other.equals(one.substring(0, at) + one.charAt(at + 1) + one.charAt(at) + one.substring(at + 2));
    }

    public static String didYouMean(String name) {
        return "; did you mean " + quoted(name) + "?";
    }

    /** Returns the end of a message about an unknown name: the nearest known one, or nothing if there is none. */
    public static String suggestion(String unknown, Collection<String> known) {
        String wanted = shortKey(unknown);
        String nearest = null;
        int least = Integer.MAX_VALUE;
        for (String name : known) {
            String key = shortKey(name);
            int edits = editDistance(wanted, key, least);
            // A missing or extra "target." counts as one slip.
            if (wanted.contains(".") != key.contains(".")) {
                edits = Math.min(edits, 1 + editDistance(afterDot(wanted), afterDot(key), least));
            }
            if (edits < least) {
                nearest = name;
                least = edits;
            }
        }
        if (nearest == null) {
            return "";
        }
        return least <= Math.max(2, wanted.length() / 2) ? didYouMean(nearest) : "; the nearest is " + quoted(nearest);
    }

    private static String afterDot(String name) {
        return name.substring(name.indexOf('.') + 1);
    }

    private static String shortKey(String name) {
        return key(name.substring(0, Math.min(name.length(), MAX_COMPARED_LENGTH)));
    }

    /** Returns the Levenshtein distance, or {@code cutoff} as soon as it is known to be at least that. */
    private static int editDistance(String one, String other, int cutoff) {
        int[] row = new int[other.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= one.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= other.length(); j++) {
                int replaced = diagonal + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
            // The count never falls along the diagonal that ends in the answer.
            int onLastDiagonal = i + other.length() - one.length();
            if (onLastDiagonal >= 0 && row[onLastDiagonal] >= cutoff) {
                return cutoff;
            }
        }
        return row[other.length()];
    }
}
