package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.design.Use;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edits that the window offers, each on a place chosen at random among those where it is offered. */
public final class RandomEdits {
    private static final List<String> NAMES =
            List.of("Plain", "<html><b>x", "say \"hi\" \\ now", "Größe 大", "12", "null", "a.b", "New goal");

    private static final List<String> ARGS = List.of(
            "",
            "null",
            "2.0",
            "-0.0",
            "1e30",
            "1e999",
            "\"é\\n\"",
            "{ \"a\":[1.50,null,], /* why */ \"score\":{\"of\":[1]}}");

    private final Random random;

    public RandomEdits(long seed) {
        random = new Random(seed);
    }

    /** Returns the place of everything in a design, and of the design itself. */
    public static List<Place> places(Design design) {
        return Stream.of(Section.values())
                .flatMap(section ->
                        IntStream.range(0, design.entries(section).size()).mapToObj(i -> new Place(section, i)))
                .flatMap(entry ->
                        Stream.concat(Stream.of(entry), StructureEdits.membersUnder(design, entry).keySet().stream()))
                .distinct()
                .toList();
    }

    public EditResult next(Design design) {
        return pick(offered(design, pick(places(design)))).get();
    }

    private List<Supplier<EditResult>> offered(Design design, Place place) {
        Catalog catalog = new Catalog(design);
        Named selected = design.at(place);
        Place other = pick(places(design));
        Place slot = StructureEdits.slotForMember(design, place);
        Place destination = requireNonNullElse(StructureEdits.slotForMember(design, other), other);
        String name =
                (selected instanceof Input input && input.belongsToTarget() ? Input.TARGET_PREFIX : "") + pick(NAMES);

        List<Supplier<EditResult>> edits = new ArrayList<>();
        Consumer<Supplier<Design>> inPlace = edit -> edits.add(() -> new EditResult(edit.get(), place));
        edits.add(() ->
                random.nextBoolean() ? NewEntries.addGoal(design) : NewEntries.addInput(design, random.nextBoolean()));
        edits.add(() -> NewEntries.addStep(design));
        if (Renames.whyInvalid(catalog, place, name) == null) {
            inPlace.accept(() -> Renames.rename(design, place, name));
        }
        if (place.section() != Section.DESIGN) {
            edits.add(() -> NewEntries.duplicate(design, place));
            inPlace.accept(() -> Deletion.delete(design, place));
            edits.add(() -> ClipboardJsonTest.paste(
                    design, selected instanceof Use ? place : other, ClipboardJson.copy(catalog, place)));
        }
        if (StructureEdits.canMove(design, place, destination)) {
            edits.add(() -> StructureEdits.move(design, place, destination));
        }
        if (NewEntries.canMute(selected)) {
            inPlace.accept(() -> design.replace(
                    place, NewEntries.withMuted(design.at(place), !NewEntries.isMuted(design.at(place)))));
        }
        if (slot != null && !design.inputs().isEmpty()) {
            edits.add(() -> NewEntries.addConsideration(design, slot, pick(design.inputs())));
            edits.add(() -> StructureEdits.insert(design, slot, NewEntries.SUBGROUP));
        }
        if (!place.path().isEmpty() && !(selected instanceof Use)) {
            edits.add(() -> NewEntries.share(design, place));
        }
        if (selected instanceof Use use && catalog.shared(use.name()) != null) {
            edits.add(() -> NewEntries.unshare(design, place));
        }
        if (selected instanceof Input input) {
            inPlace.accept(() -> design.replace(place, NewEntries.retyped(input, pick(List.of(InputType.values())))));
            if (input.options().size() > 1) {
                inPlace.accept(() -> Renames.removeOption(design, place, 0));
                inPlace.accept(() ->
                        Renames.renameOption(design, place, 1, NewEntries.unusedName(pick(NAMES), input.options())));
            }
        }
        if (selected instanceof Consideration consideration && !design.inputs().isEmpty()) {
            inPlace.accept(() -> design.replace(
                    place,
                    InputExpressionEdits.withExpression(
                            consideration, InputExpressionEdits.of(pick(design.inputs()), catalog), catalog)));
            inPlace.accept(() -> design.replace(place, dragged(consideration, catalog)));
        }
        if (selected instanceof Task) {
            planning(design, place).forEach(inPlace);
        }
        if (selected instanceof Scenario scenario) {
            List<String> plan = random.nextBoolean()
                    ? null
                    : catalog.names(Section.TASK).stream()
                            .filter(task -> random.nextBoolean())
                            .toList();
            inPlace.accept(() ->
                    design.replace(place, scenario.withExpect(scenario.expect().withPlan(plan))));
        }
        return edits;
    }

    /** Returns edits of the planner's keys of the task at this place. */
    List<Supplier<Design>> planning(Design design, Place place) {
        Catalog catalog = new Catalog(design);
        Task task = design.tasks().get(place.index());
        TaskBody body = task.body();
        TaskRules rules = task.rules();
        List<Supplier<Design>> edits = new ArrayList<>();
        Consumer<Supplier<Task>> onTask = edit -> edits.add(() -> design.replace(place, edit.get()));

        edits.add(() -> TaskBodyEdits.withKind(design, place, pick(List.of(TaskKind.values()))));
        onTask.accept(() -> task.withRules(rules.withTimeout(random.nextBoolean() ? null : 2.5)
                .withInterruptible(random.nextBoolean())
                .withHelper(pick(Arrays.asList(null, true, false)))));
        if (body.kind() == TaskKind.SIMPLE) {
            onTask.accept(() -> task.withBody(body.withAction(pick(NAMES))
                    .withArgs(TaskBodyEdits.args(pick(ARGS)))
                    .withCost(0.1 + random.nextInt(5))));
        } else {
            edits.add(() -> TaskBodyEdits.callingNew(design, place, random.nextBoolean() ? "" : pick(NAMES)));
            if (!TaskBodyEdits.callable(design, task).isEmpty()) {
                onTask.accept(() -> TaskBodyEdits.calling(
                        task, pick(TaskBodyEdits.callable(design, task)).name()));
            }
            onTask.accept(() -> TaskBodyEdits.withCalls(task, calls -> {
                List<Subtask> shuffled = new ArrayList<>(calls);
                Collections.shuffle(shuffled, random);
                return shuffled;
            }));
        }
        if (!ConditionEdits.changeable(design).isEmpty()) {
            onTask.accept(() -> task.withRules(rules.withPre(List.of(condition(catalog), condition(catalog)))
                    .withInvariants(List.of(condition(catalog)))
                    .withPost(List.of(condition(catalog)))));
            onTask.accept(() -> {
                Input input = pick(ConditionEdits.changeable(design));
                InputEffect effect = ConditionEdits.redirected(
                        ConditionEdits.effectOn(pick(ConditionEdits.changeable(design))), input);
                return task.withRules(rules.withEffects(List.of(
                        ConditionEdits.adding(effect, input.type() == InputType.NUMBER && random.nextBoolean()))));
            });
        }
        return edits;
    }

    /** Returns a condition that was added, given another comparison, and pointed elsewhere. */
    private Condition condition(Catalog catalog) {
        InputCondition first = ConditionEdits.starting(expression(catalog), catalog);
        InputCondition moved = ConditionEdits.withExpression(
                first.withOp(pick(ConditionEdits.comparisons(ConditionEdits.compared(first.expression(), catalog)))),
                expression(catalog),
                catalog);
        return ConditionEdits.compared(moved.expression(), catalog).type() == InputType.NUMBER && random.nextBoolean()
                ? ConditionEdits.togglePeriod(moved, catalog)
                : moved;
    }

    private InputExpression expression(Catalog catalog) {
        Input input = pick(ConditionEdits.readable(catalog.design()));
        return input.type() != InputType.VECTOR || random.nextInt(4) == 0
                ? new InputExpression(input.name())
                : InputExpressionEdits.measured(
                        InputExpressionEdits.of(input, catalog),
                        pick(List.of(Measure.LENGTH, Measure.Y, Measure.DISTANCE, Measure.ANGLE)),
                        input,
                        catalog);
    }

    private Consideration dragged(Consideration consideration, Catalog catalog) {
        PlotRange axis = PlotRange.of(consideration.expression(), catalog);
        List<CurveHandle> handles = CurveHandles.of(requireNonNullElse(consideration.curve(), Curve.IDENTITY), axis);
        Curve moved = handles.isEmpty()
                ? null
                : pick(handles).movedTo(axis.snap(axis.at(random.nextDouble())), random.nextDouble());
        return moved == null ? consideration : consideration.withCurve(moved);
    }

    private <T> T pick(List<T> among) {
        return among.get(random.nextInt(among.size()));
    }
}
