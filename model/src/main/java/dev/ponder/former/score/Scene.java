package dev.ponder.former.score;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A situation in the form that one {@link Scorer} reads without names. Goals go by their position among the tasks. */
public final class Scene {
    /** Says which goals are out for now. */
    @FunctionalInterface
    public interface Cooling {
        Cooling NONE = (task, target) -> false;

        boolean holds(int task, @Nullable Facts target);
    }

    /** No profile, or no goal. */
    public static final int NONE = -1;

    private final Facts own;
    private final List<Facts> targets = new ArrayList<>();
    private final int profile;
    private final Cooling cooling;
    private int currentTask = NONE;
    private @Nullable Facts currentTarget;

    public Scene(Facts own, int profile, Cooling cooling) {
        this.own = own;
        this.profile = profile;
        this.cooling = cooling;
    }

    /** Reads a situation, passing over whatever {@link SituationCheck} would complain of. */
    public static Scene of(Scorer scorer, Situation situation) {
        Catalog catalog = scorer.catalog();
        Map<Integer, Set<@Nullable String>> out = new HashMap<>();
        situation
                .cooling()
                .forEach(pursuit -> out.computeIfAbsent(
                                catalog.indexOf(Section.TASK, pursuit.task()), task -> new HashSet<>())
                        .add(pursuit.target()));
        Cooling cooling = out.isEmpty()
                ? Cooling.NONE
                : (task, target) -> {
                    Set<@Nullable String> ids = out.get(task);
                    return ids != null && (ids.contains(null) || (target != null && ids.contains(target.id())));
                };
        Scene scene = new Scene(scorer.layout().newFacts(), catalog.profileOf(situation), cooling);
        fill(scorer, scene.own, situation.state(), null);
        for (Target target : situation.targets()) {
            Facts facts = scorer.layout().newTarget(target.id(), target.kind());
            fill(scorer, facts, target.state(), target);
            scene.targets.add(facts);
        }
        Pursuit current = situation.current();
        if (current != null) {
            Facts target = scene.target(current.target());
            if (target != null || current.target() == null) {
                scene.setCurrent(catalog.indexOf(Section.TASK, current.task()), target);
            }
        }
        return scene;
    }

    private static void fill(Scorer scorer, Facts facts, State state, @Nullable Target of) {
        state.values().forEach((key, value) -> {
            Input input = scorer.catalog().stateInput(key, of != null);
            if (input != null
                    && !(of != null && input.isTargetKind() && !of.kind().isBlank())) {
                scorer.layout().put(facts, input, value);
            }
        });
    }

    public Facts own() {
        return own;
    }

    /** Returns the targets, in order, as a list that the owner of the scene may change. */
    public List<Facts> targets() {
        return targets;
    }

    /** Returns the first target with that id, or null. */
    public @Nullable Facts target(@Nullable String id) {
        return targets.stream()
                .filter(facts -> facts.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    public void setCurrent(int task, @Nullable Facts target) {
        currentTask = task;
        currentTarget = target;
    }

    int profile() {
        return profile;
    }

    boolean isCurrent(int task, @Nullable Facts target) {
        return task == currentTask && target == currentTarget;
    }

    boolean isCooling(int task, @Nullable Facts target) {
        return cooling.holds(task, target);
    }
}
