package dev.ponder.file;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.program.ProgramReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the bytes of a file or message as one or more JSON values. Line numbers are computed only for an error. */
public final class JsonText {

    public static final int MAX_BYTES = 32 << 20;
    private static final int MAX_NESTING = 200;
    /** A parsed token takes about 68 bytes. More tokens than this would end in an OutOfMemoryError after a long wait. */
    private static final long MAX_TOKENS = Runtime.getRuntime().maxMemory() / 68;

    /** Matches strings and comments, to step over them, and in group 1 how Godot, Lua and C print a number that is not finite. */
    private static final Pattern BARE_NUMBER = Pattern.compile(
            "\"(?:[^\"\\\\]++|\\\\.)*+\"|//.*|/\\*(?s:.*?)(?:\\*/|\\z)|(\\binf|-?\\bnan)\\b", Pattern.UNIX_LINES);

    private static final JsonFactory STRICT = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxTokenCount(MAX_TOKENS)
                    .maxStringLength(MAX_BYTES)
                    .build())
            .build();
    private static final JsonFactory WITH_COMMENTS =
            STRICT.rebuild().enable(JsonReadFeature.ALLOW_JAVA_COMMENTS).build();
    private final String source;
    private final byte[] original;
    private final byte[] bytes;

    /** {@code source} is the name that error messages use. */
    public JsonText(String source, byte[] bytes) {
        if (ProgramReader.isProgram(bytes)) {
            throw new UnreadableException(source + ": it is a compiled program, and this needs JSON");
        }
        WholeFile.requireFits(source, bytes);
        this.source = source;
        original = bytes;
        // ISO 8859-1 maps each byte to a character and back, so UTF-8 passes through unchanged.
        Charset charset =
                bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE ? StandardCharsets.UTF_16 : StandardCharsets.ISO_8859_1;
        String text = new String(bytes, charset);
        this.bytes = text.contains("inf") || text.contains("nan")
                ? replaceBare(text, word -> word.equals("inf") ? "Infinity" : "NaN")
                        .getBytes(charset)
                : bytes;
    }

    /** Jackson has no setting that accepts {@code inf} and {@code nan}. */
    private static String replaceBare(String text, UnaryOperator<String> replacement) {
        StringBuilder out = new StringBuilder();
        Matcher token = BARE_NUMBER.matcher(text);
        while (token.find()) {
            if (token.start(1) >= 0) {
                token.appendReplacement(out, replacement.apply(token.group(1)));
            }
        }
        return out.isEmpty() ? text : token.appendTail(out).toString();
    }

    public JsonText(String source, String text) {
        this(source, text.getBytes(StandardCharsets.UTF_8));
    }

    public static JsonText read(Path file) {
        return new JsonText(file.toString(), WholeFile.read(file));
    }

    public static JsonText read(String source, InputStream in) throws IOException {
        return new JsonText(source, WholeFile.read(source, in));
    }

    /** Returns its only value. */
    public JsonValue value() {
        List<JsonValue> values = values();
        if (values.size() > 1) {
            throw values.get(1).error("there is more after the end of the JSON");
        }
        return values.get(0);
    }

    /** Returns its values, of which there is at least one. */
    public List<JsonValue> values() {
        if (bytes.length > MAX_TOKENS) {
            // A tree takes twenty times the memory of its text, so the limits are first checked without building one.
            parse(null);
        }
        List<JsonValue> values = new ArrayList<>();
        parse(values);
        if (values.isEmpty()) {
            throw new UnreadableException(source + ": it is empty");
        }
        return values;
    }

    /** Adds the parsed values to the list. If the list is null, it only checks the syntax and the limits. */
    private void parse(@Nullable List<JsonValue> values) {
        try (JsonParser parser = WITH_COMMENTS.createParser(bytes)) {
            try {
                while (parser.nextToken() != null) {
                    if (values != null) {
                        values.add(new JsonValue(this, values.size(), null, "", tree(parser)));
                    }
                }
            } catch (JsonProcessingException e) {
                int line = requireNonNullElse(e.getLocation(), parser.currentLocation())
                        .getLineNr();
                throw new UnreadableException(where(line) + ": " + JsonSyntaxError.cause(e, parser), e);
            }
        } catch (IOException e) {
            throw new UnreadableException(source + ": it is not text in UTF-8 or UTF-16", e);
        }
    }

    public byte[] bytes() {
        return original.clone();
    }

    /** Returns a parser that accepts the same syntax as this class, for callers that need the positions of tokens. */
    public static JsonParser parser(char[] text) throws IOException {
        return WITH_COMMENTS.createParser(
                replaceBare(new String(text), word -> "1".repeat(word.length())).toCharArray());
    }

    /** Returns whether readable text has comments, which saving would drop. */
    public boolean hasComments() {
        try (JsonParser parser = STRICT.createParser(bytes)) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    // An ObjectMapper would do this too, but making one takes longer than the rest of a command's run.
    private static JsonNode tree(JsonParser parser) throws IOException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = nodes.objectNode();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    object.set(key, tree(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = nodes.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree(parser));
                }
                yield array;
            }
            case VALUE_STRING -> nodes.textNode(parser.getText());
            case VALUE_NUMBER_INT -> nodes.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
            default -> nodes.nullNode();
        };
    }

    /** Returns the file and line of the node that a pointer names within a top-level value. */
    String where(int value, JsonPointer pointer) {
        try (JsonParser parser = WITH_COMMENTS.createParser(bytes)) {
            for (int skipped = 0; skipped < value; skipped++) {
                parser.nextToken();
                parser.skipChildren();
            }
            parser.nextToken();
            int line = parser.currentTokenLocation().getLineNr();
            for (JsonPointer rest = pointer; !rest.matches(); rest = rest.tail()) {
                line = enter(parser, rest);
            }
            return where(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String where(int line) {
        return source + ", line " + line;
    }

    /** Moves to an entry's value, and returns the line on which the entry starts: in an object, that of its key. */
    private static int enter(JsonParser parser, JsonPointer step) throws IOException {
        for (int index = 0; ; index++) {
            boolean keyed = parser.nextToken() == JsonToken.FIELD_NAME;
            int line = parser.currentTokenLocation().getLineNr();
            boolean found =
                    keyed ? step.getMatchingProperty().equals(parser.currentName()) : index == step.getMatchingIndex();
            if (keyed) {
                parser.nextToken();
            }
            if (found || !parser.hasCurrentToken()) {
                return line;
            }
            parser.skipChildren();
        }
    }
}
