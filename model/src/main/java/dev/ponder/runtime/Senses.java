package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Input;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Scene;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one agent knows, kept in the form that the scorer reads: its targets, and its predicates' answers. */
final class Senses<C> {
    private record Bound<C>(String name, Abilities.Question<C> question) {}

    private final Agent<C> agent;
    private final History history;
    private final Map<String, Target> targets = new LinkedHashMap<>();
    private final List<@Nullable Bound<C>> ownPredicates = new ArrayList<>();
    private final List<@Nullable Bound<C>> targetPredicates = new ArrayList<>();
    private Blueprint blueprint;
    private Scene scene;
    private @Nullable List<Target> listed;
    private boolean asking;

    Senses(Agent<C> agent, History history) {
        this.agent = agent;
        this.history = history;
        bind();
    }

    /** Lays everything out for the brain's design. */
    void bind() {
        blueprint = agent.brain().blueprint();
        scene = new Scene(agent.facts(), blueprint.profile(agent.profile()), history);
        ownPredicates.clear();
        targetPredicates.clear();
        for (Input input : blueprint.predicates()) {
            List<@Nullable Bound<C>> bySlot = input.belongsToTarget() ? targetPredicates : ownPredicates;
            bySlot.addAll(Collections.nCopies(blueprint.scorer().layout().slot(input) - bySlot.size(), null));
            bySlot.add(new Bound<>(input.name(), agent.brain().abilities().predicate(input)));
        }
        scene.own().answerWith(slot -> ask(requireNonNull(ownPredicates.get(slot)), null));
        targets.values().forEach(this::addToScene);
    }

    Scene scene() {
        return scene;
    }

    Target add(String id, String kind, Object object) {
        refuseWhileAsking();
        if (targets.containsKey(id)) {
            throw new IllegalArgumentException("agent %s already has a target with the id %s"
                    .formatted(Names.quoted(agent.id()), Names.quoted(id)));
        }
        if (targets.size() == Situation.MOST_TARGETS) {
            throw new IllegalStateException("there are too many targets: the limit is 10,000");
        }
        Target target = new Target(agent, id, kind, object);
        targets.put(id, target);
        addToScene(target);
        listed = null;
        return target;
    }

    void remove(Target target) {
        refuseWhileAsking();
        if (targets.remove(target.id(), target)) {
            target.markRemoved();
            scene.targets().remove(target.facts());
            listed = null;
        }
    }

    @Nullable
    Target find(String id) {
        return targets.get(id);
    }

    List<Target> all() {
        if (listed == null) {
            listed = List.copyOf(targets.values());
        }
        return listed;
    }

    /** Brings the runtime's own inputs up to now, and has each predicate computed afresh if it is asked. */
    void refresh() {
        refresh(null);
        List<Facts> known = scene.targets();
        for (int i = 0; !targetPredicates.isEmpty() && i < known.size(); i++) {
            blueprint.forgetAnswers(known.get(i), true);
        }
    }

    /** Refreshes only what a plan reads: the agent's own inputs and those of one target. */
    void refresh(@Nullable Facts target) {
        fillAgentInputs();
        blueprint.forgetAnswers(scene.own(), false);
        if (target != null) {
            blueprint.forgetAnswers(target, true);
        }
    }

    void fillAgentInputs() {
        blueprint.agentInputs().fill(scene.own(), history);
    }

    /** Returns everything as of the last {@link #refresh}, asking those predicates that have not been asked since. */
    Situation situation(@Nullable Pursuit current) {
        return new Situation(
                agent.profile(),
                state(scene.own(), false),
                all().stream()
                        .map(target -> new dev.ponder.situation.Target(
                                target.id(), target.kind(), state(target.facts(), true)))
                        .toList(),
                current,
                history.cooling());
    }

    private void addToScene(Target target) {
        target.facts().answerWith(slot -> ask(requireNonNull(targetPredicates.get(slot)), target.object()));
        scene.targets().add(target.facts());
    }

    private State state(Facts facts, boolean ofTarget) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (Input input : blueprint.design().inputs()) {
            if (input.belongsToTarget() == ofTarget && !input.isTargetKind()) {
                values.put(input.stateName(), blueprint.scorer().layout().get(facts, input));
            }
        }
        return new State(values);
    }

    private double ask(Bound<C> predicate, @Nullable Object target) {
        asking = true;
        try {
            return predicate.question().answer(agent.self(), target);
        } catch (Exception e) {
            String thrower = "the predicate " + Names.quoted(predicate.name());
            Audience<C> audience = agent.brain().audience();
            audience.logOnce(thrower, e);
            audience.tell(new Event<>(
                    agent, Event.Kind.NOTE, agent.currentGoal(), thrower + " is unknown: it threw " + e, e));
            return Double.NaN;
        } finally {
            asking = false;
        }
    }

    private void refuseWhileAsking() {
        if (asking) {
            throw new IllegalStateException("a predicate may not add or remove targets");
        }
    }
}
