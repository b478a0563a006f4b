package dev.ponder.editor.disk;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonText;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes one number in JSON text and leaves every other byte as its author had it: layout, comments and encoding. */
public final class NumberEdit {
    private static final Pattern OPENING = Pattern.compile("\\uFEFF?[\\s{/][^\\x00]");

    private NumberEdit() {}

    /** Returns valid JSON with the number set at a path of keys and array indexes. */
    public static byte[] apply(byte[] bytes, List<String> path, double number) {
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
            edit(parser, path, Decimals.exact(number), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(charset);
    }

    /** The parser must be at the start of the value that the path is relative to. A missing last key is added. */
    private static void edit(JsonParser parser, List<String> path, String number, StringBuilder text)
            throws IOException {
        if (path.isEmpty()) {
            int start = (int) parser.currentTokenLocation().getCharOffset();
            text.replace(start, endOfValue(parser), number);
            return;
        }
        int end = -1;
        for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
            String step = Integer.toString(index);
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                step = parser.currentName();
                parser.nextToken();
            }
            if (Names.same(step, path.get(0))) {
                edit(parser, path.subList(1, path.size()), number, text);
                return;
            }
            end = endOfValue(parser);
        }
        if (path.size() > 1 || end < 0) {
            throw new IllegalArgumentException("there is no place for " + path);
        }
        text.insert(end, ", " + JsonLayout.line(new TextNode(path.get(0))) + ": " + number);
    }

    private static int endOfValue(JsonParser parser) throws IOException {
        parser.skipChildren();
        parser.finishToken();
        return (int) parser.currentLocation().getCharOffset();
    }
}
