package dev.ponder.file;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.ponder.design.Limits;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts the considerations, targets and levels in a large text as it streams past. A tree of JSON takes twenty times the room of its text,
 * so one that is past a limit could use up the heap before anything had looked at it. It refuses nothing that is within the limits,
 * and leaves every other mistake to the readers.
 */
final class Census {
    /** A smaller text is cheap to build, and a design that opens can be mended in the editor. */
    static final int WORTHWHILE_BYTES = 2 << 20;

    /** What an object and all within it come to, before uses are counted out. */
    private static final class Tally {
        final List<String> uses = new ArrayList<>(0);
        long leaves;
        int depth;
        List<String> calls = List.of();
        String name = "";
        boolean muted;

        void add(Tally part) {
            if (!part.muted) {
                leaves += part.leaves;
                depth = Math.max(depth, part.depth);
                uses.addAll(part.uses);
            }
        }
    }

    private final JsonParser parser;
    private final String source;
    private final Map<String, Tally> shared = new HashMap<>();

    private final Nesting groups = new Nesting();
    private final Nesting tasks = new Nesting();

    private Census(JsonParser parser, String source) {
        this.parser = parser;
        this.source = source;
    }

    /** Reads the value that the parser is at, and throws {@link UnreadableException} if it is past a limit. */
    static void take(JsonParser parser, String source) throws IOException {
        Census census = new Census(parser, source);
        Tally whole = parser.currentToken() == JsonToken.START_ARRAY ? census.list("") : census.object();
        census.refuseIf(census.groups.isTooDeep(), Limits.GROUPS_TOO_DEEP);
        census.refuseIf(census.tasks.isTooDeep(), Limits.TASKS_TOO_DEEP);
        census.countOut(whole, 0);
        for (Tally entry : census.shared.values()) {
            census.countOut(entry, 0);
        }
    }

    private Tally object() throws IOException {
        Tally tally = new Tally();
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            parser.skipChildren();
            return tally;
        }
        for (String written = parser.nextFieldName(); written != null; written = parser.nextFieldName()) {
            boolean isText = parser.nextToken() == JsonToken.VALUE_STRING;
            String key = Names.key(written);
            switch (key) {
                case "design", "score" -> tally.add(object());
                case "tasks", "considerations", "of", "scenarios" -> tally.add(list(key));
                case "steps", "options" -> tally.calls = calls();
                case "targets" -> countTargets();
                case "input" -> tally.leaves++;
                case "muted" -> tally.muted = parser.currentToken() == JsonToken.VALUE_TRUE;
                case "name", "task" -> tally.name = isText ? parser.getText() : "";
                case "use" -> tally.uses.add(isText ? Names.key(parser.getText()) : "");
                default -> {}
            }
            parser.skipChildren();
        }
        return tally;
    }

    private Tally list(String key) throws IOException {
        Tally all = new Tally();
        boolean isList = parser.currentToken() == JsonToken.START_ARRAY;
        while (isList && parser.nextToken() != JsonToken.END_ARRAY) {
            Tally entry = object();
            // An empty group counts as one.
            if ((key.equals("of") || key.equals("considerations")) && entry.leaves == 0 && entry.uses.isEmpty()) {
                entry.leaves = 1;
            }
            if (key.equals("considerations")) {
                takeShared(entry);
            } else {
                all.add(entry);
            }
            if (key.equals("tasks")) {
                takeTask(entry);
            }
        }
        all.depth += key.equals("of") ? 1 : 0;
        return all;
    }

    private void takeShared(Tally entry) {
        shared.putIfAbsent(Names.key(entry.name), entry);
        if (!entry.muted) {
            groups.add(Names.key(entry.name), entry.uses);
            refuseIf(entry.depth > Limits.DEPTH || groups.isTooDeepSoFar(), Limits.GROUPS_TOO_DEEP);
        }
    }

    private void takeTask(Tally task) {
        refuseIf(!task.muted && task.depth > Limits.DEPTH, Limits.GROUPS_TOO_DEEP);
        tasks.add(Names.key(task.name), task.calls);
        refuseIf(tasks.isTooDeepSoFar(), Limits.TASKS_TOO_DEEP);
    }

    private List<String> calls() throws IOException {
        Set<String> calls = new HashSet<>();
        boolean isList = parser.currentToken() == JsonToken.START_ARRAY;
        while (isList && parser.nextToken() != JsonToken.END_ARRAY) {
            calls.add(Names.key(parser.currentToken() == JsonToken.VALUE_STRING ? parser.getText() : object().name));
        }
        return List.copyOf(calls);
    }

    private void countTargets() throws IOException {
        boolean isList = parser.currentToken() == JsonToken.START_ARRAY;
        for (int count = 0; isList && parser.nextToken() != JsonToken.END_ARRAY; parser.skipChildren()) {
            refuseIf(
                    parser.currentToken() == JsonToken.START_OBJECT && ++count > Situation.MOST_TARGETS,
                    SituationJson.TOO_MANY_TARGETS);
        }
    }

    /** Turns a tally's uses into leaves, once. A loop, or a chain that is too deep, counts for no more than has been seen of it. */
    private long countOut(Tally tally, int depth) {
        if (tally.muted || depth > Limits.DEPTH) {
            return 0;
        }
        List<String> uses = List.copyOf(tally.uses);
        tally.uses.clear();
        long leaves = tally.leaves;
        for (String use : uses) {
            Tally entry = shared.get(use);
            leaves += entry == null ? 0 : countOut(entry, depth + 1);
        }
        refuseIf(leaves > Limits.CONSIDERATIONS, Limits.TOO_MANY_CONSIDERATIONS);
        tally.leaves = leaves;
        return leaves;
    }

    private void refuseIf(boolean past, String cause) {
        if (past) {
            throw new UnreadableException(source + ": " + cause);
        }
    }
}
