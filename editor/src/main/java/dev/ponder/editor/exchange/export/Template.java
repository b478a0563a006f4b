package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A source template from a resource. {@code @@slot@@} is replaced by generated code, and {@code @@name.ext@@} by a file. */
final class Template {
    private static final Pattern SLOT = Pattern.compile("(?m)^( *)@@([\\w.]+)@@\\n|@@(\\w+)@@");
    private final String resource;
    private final Map<String, String> parts = new HashMap<>();

    Template(String resource) {
        this.resource = resource;
    }

    Template with(String slot, String part) {
        parts.put(slot, part);
        return this;
    }

    Template with(String slot, Stream<String> pieces) {
        return with(slot, pieces.collect(joining()));
    }

    /** Fills the slots in one pass, so that a name which looks like one stays text. */
    String filled() {
        return SLOT.matcher(read(resource))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        slot.group(3) != null
                                ? part(slot.group(3))
                                : part(slot.group(2))
                                        .stripTrailing()
                                        .lines()
                                        .map(line -> (line.isBlank() ? "" : slot.group(1) + line) + "\n")
                                        .collect(joining())));
    }

    private String part(String slot) {
        return slot.contains(".") ? read(slot) : requireNonNull(parts.get(slot), slot);
    }

    static String read(String resource) {
        try (InputStream in = requireNonNull(Template.class.getResourceAsStream(resource + ".txt"), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
