package dev.ponder.editor.explain;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.design.SituationCheck;
import dev.ponder.program.AgentProfile;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a {@link Situation}, which has inputs by name, into the blackboards that the engine scores. */
public final class ScoringContexts {
    private ScoringContexts() {}

    /** Skips whatever {@link SituationCheck} would warn of. */
    public static ScoringContext of(Scorer scorer, Situation situation) {
        Catalog catalog = scorer.catalog();
        AgentProfile profile = scorer.profile(situation);
        ScoringContext context = new ScoringContext(
                profile,
                Blackboard.ofAgent(scorer.compiled(), profile.source()),
                cooldowns(catalog, situation.cooling()));
        fill(scorer, context.own(), situation.state(), null);
        for (TargetState target : situation.targets()) {
            Blackboard blackboard = context.own().newTarget(scorer.compiled(), target.id(), target.kind());
            fill(scorer, blackboard, target.state(), target);
            blackboard.setTaken(catalog.taken(target).isTrue());
            if (catalog.gone(target).isTrue()) {
                blackboard.setGone(true);
            }
            context.own().add(blackboard);
        }
        GoalTarget current = situation.current();
        if (current != null) {
            Blackboard target = target(context, current.target());
            if (target != null || current.target() == null) {
                context.setCurrent(catalog.indexOf(Section.TASK, current.task()), target);
            }
        }
        return context;
    }

    /** Returns the first target with that id, or null. */
    public static @Nullable Blackboard target(ScoringContext context, @Nullable String id) {
        return context.targets().stream()
                .filter(blackboard -> blackboard.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    /** Stores a value in any spelling; one that does not suit the input is unknown. */
    public static void put(Scorer scorer, Blackboard blackboard, Input input, Value value) {
        blackboard.set(scorer.input(input), InputCompiler.encode(input, value));
    }

    private static void fill(Scorer scorer, Blackboard blackboard, State state, @Nullable TargetState of) {
        state.values().forEach((key, value) -> {
            Input input = scorer.catalog().stateInput(key, of != null);
            if (input != null
                    && !(of != null && input.isTargetKind() && !of.kind().isBlank())) {
                put(scorer, blackboard, input, value);
            }
        });
    }

    private static ScoringContext.Cooldowns cooldowns(Catalog catalog, List<GoalTarget> cooling) {
        if (cooling.isEmpty()) {
            return ScoringContext.Cooldowns.NONE;
        }
        Map<Integer, Set<@Nullable String>> out = new HashMap<>();
        for (GoalTarget goalTarget : cooling) {
            out.computeIfAbsent(catalog.indexOf(Section.TASK, goalTarget.task()), task -> new HashSet<>())
                    .add(goalTarget.target());
        }
        return (task, target) -> {
            Set<@Nullable String> ids = out.get(task);
            return ids != null && (ids.contains(null) || (target != null && ids.contains(target.id())));
        };
    }
}
