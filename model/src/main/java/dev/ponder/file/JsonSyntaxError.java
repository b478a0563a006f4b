package dev.ponder.file;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.ponder.design.Group;
import dev.ponder.text.Names;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rewords Jackson's syntax errors to name the likely cause, such as a curly quote or a decimal comma. */
final class JsonSyntaxError {
    private static final Pattern PARSER_JARGON = Pattern.compile(
            " \\((start marker|for \\w+ starting) at .*| \\(code \\d+[^)]*\\)|: enable `.*|(: was expecting)? \\(JSON String, .*|(?<!')`",
            Pattern.DOTALL);
    private static final Pattern STRAY_CHARACTER =
            Pattern.compile("(?:Unexpected|Illegal) character \\(.*?code (\\d+)");
    private static final Pattern BARE_WORD = Pattern.compile("Unrecognized token '(.*?)'");
    private static final Pattern CURLY_QUOTE = Pattern.compile("[“”„‘’«»]");
    private static final String STRAIGHTEN =
            "a quote is curly, as a word processor makes them; type a straight \" in its place";

    private JsonSyntaxError() {}

    static String cause(JsonProcessingException failure, JsonParser parser) {
        String message = failure.getOriginalMessage();
        JsonStreamContext place = parser.getParsingContext();
        if (failure instanceof StreamConstraintsException) {
            return limit(message, place, parser.streamReadConstraints());
        }
        if (failure instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "it is cut short: the JSON ends before it is complete";
        }
        if (message.startsWith("Duplicate field")) {
            return JsonFields.givenTwice(place.getCurrentName());
        }
        if (message.startsWith("Invalid UTF-8")) {
            return "it is not text in UTF-8 or UTF-16; save it again as UTF-8";
        }
        String likelyCause = likelyCause(message, place);
        return "it is not JSON: "
                + (likelyCause != null
                        ? likelyCause
                        : PARSER_JARGON.matcher(message).replaceAll(""));
    }

    private static String limit(String message, JsonStreamContext place, StreamReadConstraints limits) {
        if (place.getNestingDepth() >= limits.getMaxNestingDepth()) {
            return Names.key(place.pathAsPointer().toString()).contains("/of/")
                    ? Group.TOO_DEEP
                    : "values are nested too deep: the limit is " + limits.getMaxNestingDepth();
        }
        if (message.startsWith("Token count")) {
            return limit("it holds too much for this heap", limits.getMaxTokenCount(), "keys, values and brackets")
                    + UnreadableException.MORE_MEMORY;
        }
        return message.startsWith("Name")
                ? limit("a key is too long", limits.getMaxNameLength(), "characters")
                : limit("a number is too long", limits.getMaxNumberLength(), "digits");
    }

    private static String limit(String problem, long limit, String unit) {
        return String.format(Locale.ROOT, "%s: the limit is %,d %s", problem, limit, unit);
    }

    /** Returns null if there is nothing better to say than the parser's own message. */
    private static @Nullable String likelyCause(String message, JsonStreamContext place) {
        Matcher word = BARE_WORD.matcher(message);
        if (word.lookingAt()) {
            return word.group(1)
                    + " has no quotes; the only bare words are true, false, null, NaN, nan, Infinity and inf, spelled just so";
        }
        if (message.startsWith("Unrecognized character escape")) {
            return "a backslash in text must be written twice";
        }
        if (message.startsWith("Illegal unquoted character")) {
            return message.contains("code 9)")
                    ? "a tab in text must be written \\t"
                    : "text does not end on its line: its closing quote is missing or curly";
        }
        Matcher strayCharacter = STRAY_CHARACTER.matcher(message);
        if (!strayCharacter.lookingAt()) {
            return null;
        }
        boolean keyRanOn = message.contains("a colon")
                && CURLY_QUOTE.matcher(String.valueOf(place.getCurrentName())).find();
        return keyRanOn ? STRAIGHTEN : strayCharacter(Integer.parseInt(strayCharacter.group(1)), message, place);
    }

    private static @Nullable String strayCharacter(int character, String message, JsonStreamContext place) {
        if (CURLY_QUOTE.matcher(Character.toString(character)).matches()) {
            return STRAIGHTEN;
        }
        if (Character.isSpaceChar(character) || Character.isIdentifierIgnorable(character)) {
            return String.format(Locale.ROOT, "it has the invisible character U+%04X; delete it", character);
        }
        boolean atKey = message.contains("to start field name");
        if (atKey && Character.isDigit(character) && place.hasCurrentName()) {
            return "digits follow a comma; in place of a decimal comma, write a point";
        }
        if (atKey && Character.isLetter(character)) {
            return "a key must be in double quotes";
        }
        return switch (character) {
            case '\'' -> "text must be in double quotes, not single ones";
            case '#' -> "a comment starts with //, not #";
            case '`' -> "it has a '`'; delete the lines of backticks around the JSON";
            case '<' ->
                place.inRoot()
                        ? "it looks like XML; a Curvature project must be imported"
                        : "it has a '<', as a merge conflict leaves behind";
            case ',' -> place.inRoot() ? "objects with commas between them need [ ] around them" : null;
            case '"', '{', '[' ->
                message.contains("expecting comma")
                        ? "a comma is missing, here or at the end of the line before"
                        : null;
            default -> null;
        };
    }
}
