package dev.ponder.runtime;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The inputs that the runtime itself fills: {@code agent.goal}, {@code agent.goalTime} and {@code agent.since.GOAL}. */
final class AgentInputs {
    private static final String GOAL = "agent.goal";
    private static final String GOAL_TIME = "agent.goaltime";
    private static final String SINCE = "agent.since.";

    private record Filled(int slot, ToDoubleFunction<History> value) {}

    private final List<Filled> filled = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    AgentInputs(Scorer scorer) {
        for (Input input : scorer.design().inputs()) {
            if (includes(input)) {
                String mistake = mistake(input, scorer.catalog());
                if (mistake == null) {
                    filled.add(new Filled(scorer.layout().slot(input), source(input, scorer.catalog())));
                } else {
                    warnings.add("input " + Names.quoted(input.name()) + ": it is never filled: " + mistake);
                }
            }
        }
    }

    static boolean includes(Input input) {
        String key = Names.key(input.name());
        return key.equals(GOAL) || key.equals(GOAL_TIME) || key.startsWith(SINCE);
    }

    List<String> warnings() {
        return warnings;
    }

    void fill(Facts own, History history) {
        for (int i = 0; i < filled.size(); i++) {
            own.set(filled.get(i).slot(), filled.get(i).value().applyAsDouble(history));
        }
    }

    private static @Nullable String mistake(Input input, Catalog catalog) {
        String key = Names.key(input.name());
        InputType type = key.equals(GOAL) ? InputType.CHOICE : InputType.NUMBER;
        if (input.type() != type) {
            return "it must be a " + type.word();
        }
        return key.startsWith(SINCE) ? catalog.whyNotAGoal(goalIn(input)) : null;
    }

    private static ToDoubleFunction<History> source(Input input, Catalog catalog) {
        String key = Names.key(input.name());
        if (key.equals(GOAL)) {
            int[] options = catalog.names(Section.TASK).stream()
                    .mapToInt(task -> Math.max(0, Names.indexOf(input.options(), task)))
                    .toArray();
            return history -> history.latestGoal() == Scene.NONE ? 0 : options[history.latestGoal()];
        }
        if (key.equals(GOAL_TIME)) {
            return History::timeInLatestGoal;
        }
        int goal = catalog.indexOf(Section.TASK, goalIn(input));
        return history -> history.timeSince(goal);
    }

    private static String goalIn(Input since) {
        return since.name().strip().substring(SINCE.length());
    }
}
