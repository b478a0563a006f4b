package dev.ponder.editor.exchange.sheet;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Maps column headings to a design's inputs and to a scenario's other fields. */
final class KnownHeadings {
    static final String RESULT = "result: ";
    static final String SCORE = "score: ";
    static final String LEFT_OUT = RESULT + "left out";
    private static final Set<String> EXPECTATIONS =
            Set.of("expect", "expects", "expected", "expectedwinner", "expectedgoal");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=\\p{L})[\\h\\v_.-]++(?=[\\p{L}\\p{N}])");

    private final Map<String, SheetColumn> columns = new HashMap<>();
    private final Set<String> ambiguous = new HashSet<>();
    private final Map<String, SheetColumn> exact = new HashMap<>();
    private final List<String> suggested = new ArrayList<>();
    private final String winnerHeading;

    KnownHeadings(Catalog catalog) {
        winnerHeading = SheetColumn.Role.WINNER.heading(catalog);

        List<Input> inputs = catalog.design().inputs().stream()
                .filter(input -> !input.isTargetKind())
                .toList();
        inputs.forEach(input -> add(input.name(), new SheetColumn.Part(input, SheetColumn.Part.WHOLE)));
        for (Input input : inputs) {
            for (int axis = 0; input.type() == InputType.VECTOR && axis < input.width(); axis++) {
                SheetColumn.Part part = new SheetColumn.Part(input, axis);
                add(part.heading(), part);
            }
        }
        for (SheetColumn.Role role : SheetColumn.Role.values()) {
            if (role.isReadBy(catalog)) {
                add(role.heading(catalog), role);
                columns.putIfAbsent(key(role.longHeading()), role);
            }
        }
    }

    @Nullable
    SheetColumn find(String heading) {
        String loose = key(heading);
        return exact.getOrDefault(Names.key(heading), ambiguous.contains(loose) ? null : columns.get(loose));
    }

    /** Returns whether it is one that exported results add, and that reading has no use for. */
    static boolean isResult(String heading) {
        return Stream.of(RESULT, SCORE).anyMatch(Names.key(heading)::startsWith);
    }

    String unknown(String heading) {
        return "there is no input " + Names.quoted(heading)
                + (EXPECTATIONS.contains(key(heading))
                        ? "; the goal that is expected goes under " + Names.quoted(winnerHeading)
                        : Names.suggestion(heading, suggested));
    }

    private void add(String heading, SheetColumn column) {
        exact.putIfAbsent(Names.key(heading), column);
        suggested.add(heading);
        if (columns.putIfAbsent(key(heading), column) != null) {
            ambiguous.add(key(heading));
        }
    }

    /** People write "hasTorch" as "Has torch" or "has_torch", and wrap it within its cell. */
    private static String key(String heading) {
        return BETWEEN_WORDS.matcher(Names.key(heading)).replaceAll("");
    }
}
