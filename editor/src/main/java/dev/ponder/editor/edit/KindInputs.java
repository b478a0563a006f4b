package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Input;
import dev.ponder.design.InputReference;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.Syntax;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds which of the targets' inputs matter to each kind: those that it sets, and those that are read for it. */
public final class KindInputs {
    private final Catalog catalog;
    private final Map<String, Set<Input>> byKind = new HashMap<>();
    private final Map<Integer, List<Input>> byGoal = new HashMap<>();
    private final Set<Input> ofAnyKind = new HashSet<>();

    public KindInputs(Catalog catalog) {
        this.catalog = catalog;
        Design design = catalog.design();
        // Formulas are followed here, as a part of one may read other targets than the goal's.
        Catalog plain = new Catalog(design.withInputs(
                design.inputs().stream().map(input -> input.withFormula(null)).toList()));
        for (int i = 0; i < design.tasks().size(); i++) {
            if (!design.tasks().get(i).targets().isEmpty()) {
                byGoal.put(
                        i,
                        EntryUsages.neededBy(plain, new Place(Section.TASK, i)).stream()
                                .filter(place -> place.section() == Section.INPUT)
                                .map(place -> design.inputs().get(place.index()))
                                .toList());
            }
        }
        catalog.kinds().forEach(kind -> ofAnyKind.addAll(of(kind)));
    }

    /** Returns those of another design, or these if it is the same one. */
    public KindInputs following(Catalog other) {
        return other == catalog ? this : new KindInputs(other);
    }

    /** Returns whether a formula goes over the targets. */
    public static boolean anyAggregate(Catalog catalog) {
        return formulas(catalog)
                .anyMatch(formula ->
                        aggregates(formula.formula().root()).findAny().isPresent());
    }

    /**
     * Puts the inputs that matter to a target's kind first, and those that matter only to other kinds last. Unless {@code all}
     * is set, it leaves out those of the last that the target has no value for.
     */
    public List<Input> listedFor(TargetState target, List<Input> inputs, boolean all) {
        String kind = target.kind();
        return inputs.stream()
                .filter(input ->
                        all || !isForOthers(kind, input) || target.state().get(input.stateName()) != null)
                .sorted(Comparator.comparingInt(
                        input -> of(kind).contains(input) ? 0 : isForOthers(kind, input) ? 2 : 1))
                .toList();
    }

    private boolean isForOthers(String kind, Input input) {
        return ofAnyKind.contains(input) && !of(kind).contains(input);
    }

    private Set<Input> of(String kind) {
        return byKind.computeIfAbsent(Names.key(kind), this::find);
    }

    private Set<Input> find(String kind) {
        Deque<Input> waiting = new ArrayDeque<>();
        byGoal.forEach((task, inputs) -> {
            if (catalog.design().tasks().get(task).takes(kind)) {
                waiting.addAll(inputs);
            }
        });
        formulas(catalog).flatMap(formula -> readOver(formula, kind)).forEach(waiting::add);
        InputDefaults defaults = InputDefaults.ofKind(catalog, kind);
        catalog.design().inputs().stream().filter(defaults::sets).forEach(waiting::add);
        Set<Input> found = new HashSet<>();
        while (!waiting.isEmpty()) {
            Input input = waiting.remove();
            if (input.belongsToTarget() && found.add(input)) {
                Stream.ofNullable(catalog.derived().formula(catalog.indexOf(Section.INPUT, input.name())))
                        .flatMap(formula -> formula.references().stream())
                        .filter(reference -> !reference.inAggregate() || reference.ofGoalTarget())
                        .forEach(reference -> waiting.add(reference.input()));
            }
        }
        return found;
    }

    /** Returns what a formula reads while it goes over the targets of a kind. */
    private static Stream<Input> readOver(TypedFormula formula, String kind) {
        return aggregates(formula.formula().root())
                .filter(call -> call.parts().get(0) instanceof Syntax.Option over
                        && Names.indexOf(List.of(kind, GoalSettings.ANY_KIND), over.name()) >= 0)
                .flatMap(call -> formula.references().stream()
                        .filter(reference -> !reference.ofGoalTarget()
                                && reference.name().start() >= call.start()
                                && reference.name().end() <= call.end()))
                .map(InputReference::input);
    }

    private static Stream<TypedFormula> formulas(Catalog catalog) {
        return IntStream.range(0, catalog.design().inputs().size())
                .boxed()
                .flatMap(i -> Stream.ofNullable(catalog.derived().formula(i)));
    }

    private static Stream<Syntax> aggregates(Syntax part) {
        return part instanceof Syntax.Call call && call.function().isAggregate()
                ? Stream.of(part)
                : part.parts().stream().flatMap(KindInputs::aggregates);
    }
}
