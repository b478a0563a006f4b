package dev.ponder.editor.comparison;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Section;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Where a path of keys lies, in a designer's words.
 *
 * @param where the entry or member, as messages name it: {@code task "Flee" > "Hurt"}
 * @param brief the same without quotes: "Flee > Hurt"
 * @param key the key within that, such as "midpoint" or "expect winner"; empty for the entry itself
 */
public record Location(String where, String brief, String key) {
    private static final Set<String> UNSPOKEN = Set.of("score", "curve", "values");

    /** Takes a tree that has the whole path. */
    static Location of(DesignNode root, List<String> path) {
        List<String> where = new ArrayList<>();
        List<String> brief = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        DesignNode node = root;
        for (int i = 0; i < path.size(); i++) {
            DesignNode next = requireNonNull(node.parts().get(path.get(i)));
            if (node.kind() == DesignNode.Kind.LIST) {
                Section section = i == 1 ? DesignTree.SECTIONS.get(path.get(0)) : null;
                String noun = section != null
                        ? section.noun() + " "
                        : node.label().equals("targets")
                                ? "target "
                                : node.label().equals("overrides") ? "override of " : "";
                where.add(noun + Names.quoted(next.label()));
                brief.add((section == Section.TASK ? "" : noun) + next.label());
                keys.clear();
            } else if (i == path.size() - 1
                    || next.kind() == DesignNode.Kind.VALUE
                    || !UNSPOKEN.contains(next.label())) {
                keys.add(next.label());
            }
            node = next;
        }
        return where.isEmpty()
                ? new Location("the design", "the design", String.join(" ", keys))
                : new Location(String.join(" > ", where), String.join(" > ", brief), String.join(" ", keys));
    }
}
