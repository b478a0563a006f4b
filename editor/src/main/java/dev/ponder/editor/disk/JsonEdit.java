package dev.ponder.editor.disk;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonText;
import dev.ponder.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes values in JSON text and leaves every other byte as its author had it: layout, comments and encoding. */
public final class JsonEdit {
    private static final Pattern OPENING = Pattern.compile("\\uFEFF?[\\s{/][^\\x00]");

    private JsonEdit() {}

    /** Makes the changes that lead from one tree to another. The text may spell what does not change in any way. */
    public static byte[] patch(byte[] bytes, JsonNode before, JsonNode after) {
        return patch(bytes, List.of(), before, after);
    }

    private static byte[] patch(byte[] bytes, List<String> path, JsonNode before, JsonNode after) {
        if (before.equals(after)) {
            return bytes;
        }
        Map<String, JsonNode> was = parts(before);
        Map<String, JsonNode> now = parts(after);
        if (was.isEmpty() || !now.keySet().containsAll(was.keySet())) {
            return set(bytes, path, after);
        }
        byte[] patched = bytes;
        for (Map.Entry<String, JsonNode> part : now.entrySet()) {
            List<String> longer =
                    Stream.concat(path.stream(), Stream.of(part.getKey())).toList();
            patched =
                    patch(patched, longer, was.getOrDefault(part.getKey(), MissingNode.getInstance()), part.getValue());
        }
        return patched;
    }

    /** Returns the values in an object, or the objects in an array. Any other array is replaced whole, as one name may stand for it. */
    private static Map<String, JsonNode> parts(JsonNode json) {
        Map<String, JsonNode> parts = new LinkedHashMap<>();
        json.properties().forEach(property -> parts.put(property.getKey(), property.getValue()));
        for (int i = 0; json.path(i).isObject(); i++) {
            parts.put(Integer.toString(i), json.get(i));
        }
        return parts;
    }

    /** Returns valid JSON with the value set at a path of keys and array indexes. */
    public static byte[] set(byte[] bytes, List<String> path, JsonNode value) {
        // Jackson does not tell which of its encodings it found.
        Charset charset = Stream.of(JsonEncoding.values())
                .map(encoding -> Charset.forName(encoding.getJavaName()))
                .filter(it -> OPENING.matcher(new String(bytes, it)).lookingAt())
                .findFirst()
                .orElseThrow();
        StringBuilder text = new StringBuilder(new String(bytes, charset));
        try (JsonParser parser =
                JsonText.parser(text.toString().replace('\uFEFF', ' ').toCharArray())) {
            parser.nextToken();
            edit(parser, path, JsonLayout.line(value), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(charset);
    }

    /** The parser must be at the start of the value that the path is relative to. A missing last key or element is added. */
    private static void edit(JsonParser parser, List<String> path, String value, StringBuilder text)
            throws IOException {
        if (path.isEmpty()) {
            int start = (int) parser.currentTokenLocation().getCharOffset();
            text.replace(start, endOfValue(parser), value);
            return;
        }
        boolean inArray = parser.currentToken() == JsonToken.START_ARRAY;
        int opened = (int) parser.currentTokenLocation().getCharOffset() + 1;
        int end = opened;
        for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
            String step = Integer.toString(index);
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                step = parser.currentName();
                parser.nextToken();
            }
            if (Names.same(step, path.get(0))) {
                edit(parser, path.subList(1, path.size()), value, text);
                return;
            }
            end = endOfValue(parser);
        }
        if (path.size() > 1) {
            throw new IllegalArgumentException("there is no place for " + path);
        }
        text.insert(
                end,
                (end == opened ? "" : ", ")
                        + (inArray ? "" : JsonLayout.line(new TextNode(path.get(0))) + ": ")
                        + value);
    }

    private static int endOfValue(JsonParser parser) throws IOException {
        parser.skipChildren();
        parser.finishToken();
        return (int) parser.currentLocation().getCharOffset();
    }
}
