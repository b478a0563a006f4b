package dev.ponder.editor.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Use;
import dev.ponder.editor.analysis.Dial;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which considerations of a goal read which input. A goal is gone through when it is first asked about. */
final class Readers {
    private final Catalog catalog;
    private final Map<Integer, Map<String, List<Consideration>>> byTask = new HashMap<>();

    Readers(Catalog catalog) {
        this.catalog = catalog;
    }

    List<Consideration> of(Entrant entrant, Dial dial) {
        return byTask.computeIfAbsent(entrant.row().task(), task -> {
                    Map<String, List<Consideration>> readers = new HashMap<>();
                    collect(catalog.design().tasks().get(task).score(), new HashSet<>(), readers);
                    return readers;
                })
                .getOrDefault(dial.input().name(), List.of());
    }

    private void collect(@Nullable Member member, Set<String> used, Map<String, List<Consideration>> readers) {
        if (member instanceof Consideration consideration) {
            consideration
                    .reading()
                    .inputs()
                    .forEach(name -> readers.computeIfAbsent(
                                    requireNonNull(catalog.input(name)).name(), input -> new ArrayList<>())
                            .add(consideration));
        } else if (member instanceof Group group) {
            group.members().stream()
                    .filter(part -> !catalog.isLeftOut(part))
                    .forEach(part -> collect(part, used, readers));
        } else if (member instanceof Use use && used.add(Names.key(use.name()))) {
            collect(catalog.shared(use.name()), used, readers);
        }
    }
}
