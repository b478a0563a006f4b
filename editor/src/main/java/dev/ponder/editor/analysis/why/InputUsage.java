package dev.ponder.editor.analysis.why;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.explain.SourceTerm;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which considerations of a goal read which input. A goal is gone through when it is first asked about. */
final class InputUsage {
    private final Catalog catalog;
    private final Map<Integer, Map<String, List<Consideration>>> byTask = new HashMap<>();

    InputUsage(Catalog catalog) {
        this.catalog = catalog;
    }

    List<Consideration> of(CandidateRow entrant, InputAxis axis) {
        return byTask.computeIfAbsent(entrant.row().task(), task -> {
                    Map<String, List<Consideration>> readers = new HashMap<>();
                    for (Consideration reader :
                            SourceTerm.of(catalog, entrant.row().goal()).considerations()) {
                        reader.expression()
                                .inputs()
                                .forEach(name -> readers.computeIfAbsent(Names.key(name), input -> new ArrayList<>())
                                        .add(reader));
                    }
                    return readers;
                })
                .getOrDefault(Names.key(axis.input().name()), List.of());
    }
}
