package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A source template from a resource. {@code @@slot@@} is replaced by generated code, and {@code @@name.ext@@} by a file.
 * Text between {@code @@#feature@@} and {@code @@/feature@@} is kept only if the design uses that {@link Feature}; with
 * {@code ^} in place of {@code #}, only if it does not.
 */
final class Template {
    private static final Pattern SLOT = Pattern.compile("(?m)^( *)@@([\\w.]+)@@\\n|@@(\\w+)@@");
    private static final Pattern LONE_TAG = Pattern.compile("(?m)^(@@[#^/][\\w-]+@@)\\n");
    private static final Pattern SECTION = Pattern.compile("(?s)@@([#^])([\\w-]+)@@(.*?)@@/\\2@@");
    private final String resource;
    private final Set<Feature> features;
    private final Map<String, String> parts = new HashMap<>();

    Template(String resource, Set<Feature> features) {
        this.resource = resource;
        this.features = features;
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
        return SLOT.matcher(chosen(resource))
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
        return slot.contains(".") ? chosen(slot) : requireNonNull(parts.get(slot), slot);
    }

    /** Returns a file with only the sections that the design needs. */
    private String chosen(String file) {
        return sections(LONE_TAG.matcher(read(file)).replaceAll("$1"));
    }

    private String sections(String text) {
        return SECTION.matcher(text).replaceAll(section -> {
            boolean used = features.stream().map(Feature::word).anyMatch(section.group(2)::equals);
            return used == section.group(1).equals("#") ? Matcher.quoteReplacement(sections(section.group(3))) : "";
        });
    }

    static String read(String resource) {
        try (InputStream in = requireNonNull(Template.class.getResourceAsStream(resource + ".txt"), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
