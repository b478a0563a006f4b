package dev.ponder;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Task;
import dev.ponder.design.TaskSimulation;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Designs and situations made from a seed. Every design has each input type, and at least one shared entry, goal,
 * profile and scenario; a few dozen seeds between them use every key and keyword of the file.
 */
public final class RandomDesigns {
    private final Dice dice;

    private RandomDesigns(long seed) {
        dice = new Dice(seed);
    }

    /** Returns a design that also has derived inputs, kinds, claims, bases, overrides and traits, with no errors. */
    public static Design secondFormat(long seed) {
        Dice dice = new Dice(~seed, 10_000);
        return new RandomSimulations(dice)
                .addTo(new RandomPlanRules(dice, new RandomVariations(dice).addTo(design(seed))).added());
    }

    /** Returns a design of format 1 with no errors and no warnings. */
    public static Design design(long seed) {
        return new RandomDesigns(seed).build();
    }

    /** Returns a situation that fits the design, with unknown, infinite and extreme values among ordinary ones. */
    public static Situation situation(Design design, long seed) {
        return new RandomSituations(new Dice(seed), design).situation();
    }

    private Design build() {
        List<Input> own = inputs("");
        List<Input> all = new ArrayList<>(own);
        all.addAll(inputs(Input.TARGET_PREFIX));
        all.add(new Input(Input.TARGET_KIND, InputType.CHOICE).withOptions(RandomSituations.KINDS));
        RandomScoring alone = sharing(own, List.of());
        RandomScoring aimed = sharing(all, alone.shared());
        Design design = new Design(
                dice.oneIn(4) ? "ponder.schema.json" : "",
                dice.name(),
                dice.note(),
                true,
                all,
                List.of(),
                aimed.shared(),
                tasks(alone, aimed),
                List.of(),
                List.of(),
                List.of());
        List<String> goals = new Catalog(design).goalNames();
        Design cast = design.withProfiles(dice.several(1, 2, () -> profile(goals)));
        return cast.withScenarios(dice.several(1, 3, () -> scenario(cast, goals)));
    }

    private List<Input> inputs(String prefix) {
        List<InputType> types = new ArrayList<>(List.of(InputType.values()));
        types.addAll(List.of(InputType.NUMBER, InputType.VECTOR));
        RandomScoring values = new RandomScoring(dice, List.of(), List.of());
        return types.stream()
                .map(type -> {
                    double min = dice.number();
                    Input input = new Input(
                            prefix + dice.name().strip(),
                            dice.note(),
                            "",
                            type,
                            min,
                            min + dice.positive(),
                            dice.oneIn(2) ? "m/s²" : "",
                            dice.between(2, 3),
                            dice.several(1, 4, dice::name),
                            null,
                            null,
                            null,
                            false);
                    return dice.oneIn(2)
                            ? input
                            : input.withDefaultValue(dice.oneIn(6) ? Value.UNKNOWN : values.value(input));
                })
                .toList();
    }

    /** Adds shared entries over those inputs, each of which may use the ones before it. */
    private RandomScoring sharing(List<Input> inputs, List<Member> before) {
        List<Member> shared = new ArrayList<>(before);
        RandomScoring scoring = new RandomScoring(dice, inputs, shared);
        for (int i = dice.between(1, 2); i > 0; i--) {
            Member entry = dice.oneIn(2) ? scoring.consideration() : scoring.group(1);
            shared.add(entry.withName(dice.name()).withMuted(dice.oneIn(12)));
        }
        return scoring;
    }

    private List<Task> tasks(RandomScoring alone, RandomScoring aimed) {
        RandomPlanning planning = new RandomPlanning(dice, aimed);
        List<Task> tasks = new ArrayList<>();
        for (int i = dice.between(3, 8); i > 0; i--) {
            Task task = new Task(
                    dice.name(),
                    dice.note(),
                    "",
                    "",
                    null,
                    null,
                    GoalSettings.DEFAULT,
                    planning.method(tasks),
                    planning.rules(),
                    TaskSimulation.NONE);
            if (i == 1 || !dice.oneIn(4)) {
                GoalSettings settings = settings();
                task = task.withSettings(settings).withScore((settings.targets().isEmpty() ? alone : aimed).group(2));
            }
            tasks.add(0, task);
        }
        return tasks;
    }

    private GoalSettings settings() {
        List<String> kinds = dice.oneIn(4) ? List.of(GoalSettings.ANY_KIND) : dice.some(RandomSituations.KINDS);
        return new GoalSettings(
                dice.oneIn(2) ? 1 : dice.between(0, 8) / 4.0,
                dice.oneIn(4) ? dice.between(-1, 2) : 0,
                dice.oneIn(4) ? dice.score() : 0,
                dice.oneIn(2) ? dice.score() : 0,
                dice.oneIn(3) ? dice.positive() : 0,
                dice.oneIn(3) ? dice.positive() : 1,
                dice.oneIn(2) ? kinds : List.of(),
                false,
                false,
                dice.oneIn(10));
    }

    private Profile profile(List<String> goals) {
        Map<String, Double> multipliers = new LinkedHashMap<>();
        dice.some(goals).forEach(goal -> multipliers.put(dice.respelled(goal), dice.between(0, 8) / 4.0));
        return new Profile(
                dice.name(),
                dice.note(),
                null,
                dice.oneIn(2) ? null : dice.some(goals),
                multipliers,
                dice.oneIn(2) ? null : dice.score(),
                State.EMPTY,
                List.of());
    }

    /** Returns a scenario whose expectation is well formed, though seldom met. */
    private Scenario scenario(Design design, List<String> goals) {
        Situation situation = new RandomSituations(dice, design).situation();
        Expectation expect = new Expectation(
                dice.oneIn(2) ? dice.respelled(dice.pick(goals)) : null,
                situation.targets().isEmpty() || dice.oneIn(2)
                        ? null
                        : dice.pick(situation.targets()).id(),
                dice.several(0, 2, () -> new Expectation.Above(dice.pick(goals), dice.pick(goals))),
                dice.some(goals).stream()
                        .map(goal -> new Expectation.Bounds(goal, dice.score(), 1 + dice.score()))
                        .toList(),
                dice.oneIn(3)
                        ? dice.several(0, 3, () -> dice.pick(design.tasks()).name())
                        : null,
                List.of(),
                List.of(),
                List.of(),
                List.of());
        return new Scenario(
                dice.name(),
                dice.note(),
                "",
                null,
                situation,
                Set.of(),
                dice.oneIn(2) ? null : dice.some(goals),
                null,
                dice.oneIn(4) ? Expectation.NONE : expect);
    }
}
