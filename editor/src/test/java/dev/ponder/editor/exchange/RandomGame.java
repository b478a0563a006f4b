package dev.ponder.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Dice;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledKind;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import dev.ponder.program.ProgramReader;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.DesignException;
import dev.ponder.runtime.Event;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Scheduler;
import dev.ponder.runtime.Target;
import dev.ponder.text.Names;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Plays any program through the public API, with seeded inputs and outcomes. It keeps what its agents report. */
final class RandomGame {
    private static final int FRAMES = 12;
    private static final List<Double> EXTREMES = List.of(Double.NaN, Double.POSITIVE_INFINITY, -1e300);

    private final Dice dice;
    private final CompiledDesign design;
    private final Brain<String> brain;
    private final List<Event<String>> events = new ArrayList<>();

    RandomGame(byte[] program, Dice dice) {
        this.dice = dice;
        design = ProgramReader.read(program).design();
        brain = Brain.<String>load("fuzzed", new ByteArrayInputStream(program)).listen(events::add);
    }

    /** Plays some frames, swaps to another program half way if that fits, and returns the events. */
    List<Event<String>> play(byte[] other) {
        register();
        brain.spawn("plain", "plain");
        Stream.of(design.profiles())
                .forEach(profile -> brain.spawn(
                        "of " + profile.name(),
                        "other",
                        profile.name(),
                        brain.traits().stream().filter(trait -> dice.oneIn(2)).toList()));
        List<String> kinds = Stream.concat(Stream.of(design.kinds()).map(CompiledKind::name), Stream.of("stranger"))
                .toList();
        Scheduler scheduler =
                dice.oneIn(2) ? Scheduler.byWork(brain, dice.between(1, 5000), 1) : Scheduler.byCount(brain, 2, 1);
        for (int frame = 0; frame < FRAMES; frame++) {
            for (Agent<String> agent : brain.agents()) {
                agent.addTarget("t" + frame, dice.pick(kinds), "thing");
                if (dice.oneIn(2)) {
                    dice.pick(agent.targets()).remove();
                }
                if (frame < FRAMES / 2) {
                    Stream.of(design.inputs()).filter(input -> dice.oneIn(3)).forEach(input -> set(agent, input));
                }
            }
            scheduler.update(dice.between(0, 8) / 4.0);
            if (frame == FRAMES / 2) {
                swap(other);
            }
        }
        brain.agents().forEach(Agent::despawn);
        return events;
    }

    private void register() {
        Set<String> actions = new HashSet<>();
        for (CompiledTask task : design.tasks()) {
            if (actions.add(Names.key(task.body().action()))) {
                brain.action(task.body().action(), run -> dice.pick(List.of(Outcome.values())));
            }
        }
        for (CompiledInput input : design.inputs()) {
            if (input.type() == InputType.PREDICATE && input.ofTarget()) {
                brain.predicate(input.name(), String.class, (self, target) -> dice.oneIn(2));
            } else if (input.type() == InputType.PREDICATE) {
                brain.predicate(input.name(), self -> dice.oneIn(2));
            }
        }
    }

    private void set(Agent<String> agent, CompiledInput input) {
        if (input.source() != CompiledInput.Source.GAME
                || (input.ofTarget() && agent.targets().isEmpty())) {
            return;
        }
        Target target = input.ofTarget() ? dice.pick(agent.targets()) : null;
        if (input.type() == InputType.NUMBER) {
            Handle<Double> handle = brain.number(input.name());
            if (target == null) {
                agent.set(handle, number());
            } else {
                target.set(handle, number());
            }
        } else if (input.type() == InputType.BOOLEAN && target == null) {
            agent.set(brain.flag(input.name()), dice.oneIn(2));
        } else if (input.type() == InputType.BOOLEAN) {
            target.set(brain.flag(input.name()), dice.oneIn(2));
        } else if (input.width() == 2 && target == null) {
            agent.set(brain.vector(input.name()), number(), number());
        } else if (input.width() == 3 && target == null) {
            agent.set(brain.vector(input.name()), number(), number(), number());
        }
    }

    private double number() {
        return dice.oneIn(10) ? dice.pick(EXTREMES) : dice.between(-10, 40) / 2.0;
    }

    private void swap(byte[] other) {
        try {
            brain.swap("other", new ByteArrayInputStream(other));
        } catch (DesignException misfit) {
            assertThat(misfit).hasMessageContaining("does not fit the running game");
        }
    }
}
