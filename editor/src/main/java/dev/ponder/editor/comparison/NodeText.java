package dev.ponder.editor.comparison;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.file.JsonLayout;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what a {@link DesignNode} holds, for a change or a conflict. */
final class NodeText {
    private static final int MAX_LENGTH = 200;

    private NodeText() {}

    /** Takes null for a node that is missing. */
    static String of(@Nullable DesignNode node) {
        if (node == null
                || (node.implied()
                        && node.json().isTextual()
                        && node.json().asText().isEmpty())) {
            return "none";
        }
        String text = node.label().equals("curve") && node.kind() == DesignNode.Kind.OBJECT
                ? curve(node)
                : JsonLayout.line(node.json());
        return text.codePointCount(0, text.length()) <= MAX_LENGTH
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH)) + "…";
    }

    /** Returns "30 → 45", or for two lists that have much in common, what one gains and loses. */
    static String change(@Nullable DesignNode was, @Nullable DesignNode now) {
        if (was != null
                && now != null
                && ListMerge.isUnordered(now.label())
                && was.json().isArray()
                && now.json().isArray()) {
            List<String> parts = Stream.of(
                            only("gains ", now.json(), was.json()), only("loses ", was.json(), now.json()))
                    .filter(part -> !part.isEmpty())
                    .toList();
            if (!parts.isEmpty() && Math.min(was.json().size(), now.json().size()) > 1) {
                return String.join(", and ", parts);
            }
        }
        return of(was) + " → " + of(now);
    }

    private static String only(String verb, JsonNode list, JsonNode other) {
        Set<JsonNode> others = other.valueStream().collect(Collectors.toSet());
        String items = list.valueStream()
                .filter(item -> !others.contains(item))
                .map(JsonLayout::line)
                .collect(Collectors.joining(", "));
        return items.isEmpty() ? "" : verb + items;
    }

    private static String curve(DesignNode curve) {
        return curve.variant()
                + curve.parts().values().stream()
                        .filter(part -> !part.implied() && !part.label().equals("type"))
                        .map(part -> part.label() + " " + JsonLayout.line(part.json()))
                        .collect(Collectors.joining(", ", " (", ")"));
    }
}
