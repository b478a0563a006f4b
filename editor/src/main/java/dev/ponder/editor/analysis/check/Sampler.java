package dev.ponder.editor.analysis.check;

import dev.ponder.design.Member;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.Situations;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Layout;
import dev.ponder.former.score.Scene;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Target;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Draws situations: mostly anywhere within the inputs' ranges, and often just where the curves do something. */
final class Sampler {
    private static final int MOST_TARGETS = 3;
    private static final double AT_DEFAULT = 0.1;
    private static final double AT_LANDMARKS = 0.25;
    private static final double COOLING = 0.25;
    private static final double CARRYING_ON = 0.3;

    /** A situation, in the form that is scored, and the kinds of its targets. */
    record Drawn(Cast cast, Scene scene, List<String> kinds, BitSet cooling) {
        Situation situation(Anatomy anatomy) {
            List<Target> targets = IntStream.range(0, kinds.size())
                    .mapToObj(i -> new Target(
                            scene.targets().get(i).id(),
                            kinds.get(i),
                            state(anatomy, scene.targets().get(i), true)))
                    .toList();
            List<Task> tasks = anatomy.scorer.design().tasks();
            return new Situation(
                    cast.name(),
                    state(anatomy, scene.own(), false),
                    targets,
                    null,
                    cooling.stream()
                            .mapToObj(task -> new Pursuit(tasks.get(task).name(), null))
                            .toList());
        }

        private static State state(Anatomy anatomy, Facts facts, boolean ofTarget) {
            Map<String, Value> values = new LinkedHashMap<>();
            for (Slots slots : anatomy.inputs()) {
                Value value = slots.ofTarget == ofTarget && !slots.input.isTargetKind()
                        ? anatomy.scorer.layout().get(facts, slots.input)
                        : null;
                if (value != null && !value.equals(slots.input.interpret(null).value())) {
                    values.put(slots.input.stateName(), value);
                }
            }
            return new State(values);
        }
    }

    private final Anatomy anatomy;
    private final SplittableRandom random;
    private final List<String> kinds;
    private final Map<Slots, List<Response>> ownReaders = new LinkedHashMap<>();
    private final Map<Slots, List<Response>> targetReaders = new LinkedHashMap<>();

    Sampler(Anatomy anatomy, SplittableRandom random) {
        this.anatomy = anatomy;
        this.random = random;
        boolean targeted = anatomy.scorer.design().tasks().stream()
                .anyMatch(task -> !task.appeal().targets().isEmpty());
        kinds = targeted ? Situations.kinds(anatomy.scorer.catalog()) : List.of();
        for (Member member : anatomy.members().values()) {
            Response response = anatomy.response(member);
            if (response != null) {
                List<Slots> read = response.inverse.inputs();
                (read.stream().anyMatch(slots -> slots.ofTarget) ? targetReaders : ownReaders)
                        .computeIfAbsent(read.get(0), unused -> new ArrayList<>())
                        .add(response);
            }
        }
    }

    /** Returns the situation with every input at its default, and no target. */
    Drawn usual(Cast cast) {
        Facts own = anatomy.scorer.layout().newFacts();
        anatomy.inputs().stream().filter(slots -> !slots.ofTarget).forEach(slots -> slots.reset(own));
        return new Drawn(cast, new Scene(own, cast.profile(), Scene.Cooling.NONE), List.of(), new BitSet());
    }

    /** Draws one in which the goal that won last may be the current one: a goal that has never won cannot be. */
    Drawn next(Cast cast, int lastWinner) {
        Layout layout = anatomy.scorer.layout();
        boolean atLandmarks = random.nextDouble() < AT_LANDMARKS;
        BitSet cooling = new BitSet();
        Scene scene = new Scene(layout.newFacts(), cast.profile(), (task, target) -> cooling.get(task));
        fill(new Pair(scene.own(), null), atLandmarks);
        List<String> drawnKinds = new ArrayList<>();
        for (int left = kinds.isEmpty() ? 0 : random.nextInt(MOST_TARGETS + 1); left > 0; left--) {
            String kind = kinds.get(random.nextInt(kinds.size()));
            drawnKinds.add(kind);
            Facts target = layout.newTarget(kind + " " + drawnKinds.size(), kind);
            scene.targets().add(target);
            fill(new Pair(scene.own(), target), atLandmarks);
        }
        for (Goal goal : cast.goals()) {
            if (goal.appeal().cooldown() > 0 && random.nextDouble() < COOLING) {
                cooling.set(goal.task());
            } else if (goal.task() == lastWinner && random.nextDouble() < CARRYING_ON) {
                scene.setCurrent(
                        lastWinner,
                        scene.targets().stream()
                                .filter(target -> goal.isTargeted() && goal.takes(target))
                                .findFirst()
                                .orElse(null));
            }
        }
        return new Drawn(cast, scene, drawnKinds, cooling);
    }

    /** Fills the target's facts, or with none the character's own. */
    private void fill(Pair pair, boolean atLandmarks) {
        boolean ofTarget = pair.target() != null;
        for (Slots slots : anatomy.inputs()) {
            if (slots.ofTarget == ofTarget && !slots.input.isTargetKind()) {
                if (random.nextDouble() < AT_DEFAULT) {
                    slots.reset(pair.holding(slots));
                } else {
                    slots.draw(pair.holding(slots), random);
                }
            }
        }
        if (atLandmarks) {
            (ofTarget ? targetReaders : ownReaders)
                    .values()
                    .forEach(readers ->
                            readers.get(random.nextInt(readers.size())).turnToMark(pair, random));
        }
    }
}
