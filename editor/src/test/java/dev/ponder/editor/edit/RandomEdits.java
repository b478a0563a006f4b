package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.design.Call;
import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Consideration;
import dev.ponder.design.Contract;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.design.Measure;
import dev.ponder.design.Method;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Reading;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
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

/** The edits that the window offers, each on a place drawn by lot among those where it is offered. */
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
                        Stream.concat(Stream.of(entry), Structure.membersUnder(design, entry).keySet().stream()))
                .distinct()
                .toList();
    }

    public Edited next(Design design) {
        return pick(offered(design, pick(places(design)))).get();
    }

    private List<Supplier<Edited>> offered(Design design, Place place) {
        Catalog catalog = new Catalog(design);
        Named selected = design.at(place);
        Place other = pick(places(design));
        Place slot = Structure.slotForMember(design, place);
        Place destination = requireNonNullElse(Structure.slotForMember(design, other), other);
        String name =
                (selected instanceof Input input && input.belongsToTarget() ? Input.TARGET_PREFIX : "") + pick(NAMES);

        List<Supplier<Edited>> edits = new ArrayList<>();
        Consumer<Supplier<Design>> inPlace = edit -> edits.add(() -> new Edited(edit.get(), place));
        edits.add(
                () -> random.nextBoolean() ? Entries.addGoal(design) : Entries.addInput(design, random.nextBoolean()));
        edits.add(() -> Entries.addStep(design));
        if (Renames.refusal(catalog, place, name) == null) {
            inPlace.accept(() -> Renames.rename(design, place, name));
        }
        if (place.section() != Section.DESIGN) {
            edits.add(() -> Entries.duplicate(design, place));
            inPlace.accept(() -> Uses.delete(design, place));
            edits.add(() -> Clip.paste(design, selected instanceof Use ? place : other, Clip.copy(catalog, place)));
        }
        if (Structure.canMove(design, place, destination)) {
            edits.add(() -> Structure.move(design, place, destination));
        }
        if (Entries.canMute(selected)) {
            inPlace.accept(() -> Entries.toggleMuted(design, place));
        }
        if (slot != null && !design.inputs().isEmpty()) {
            edits.add(() -> Entries.addConsideration(design, slot, pick(design.inputs())));
            edits.add(() -> Structure.insert(design, slot, Entries.SUBGROUP));
        }
        if (!place.path().isEmpty() && !(selected instanceof Use)) {
            edits.add(() -> Entries.share(design, place));
        }
        if (selected instanceof Use use && catalog.shared(use.name()) != null) {
            edits.add(() -> Entries.unshare(design, place));
        }
        if (selected instanceof Input input) {
            inPlace.accept(() ->
                    Structure.replace(design, place, Entries.retyped(input, pick(List.of(InputType.values())))));
            if (input.options().size() > 1) {
                inPlace.accept(() -> Renames.removeOption(design, place, 0));
                inPlace.accept(
                        () -> Renames.renameOption(design, place, 1, Entries.unusedName(pick(NAMES), input.options())));
            }
        }
        if (selected instanceof Consideration consideration && !design.inputs().isEmpty()) {
            inPlace.accept(() -> Structure.replace(
                    design,
                    place,
                    Readings.reread(consideration, Readings.of(pick(design.inputs()), catalog), catalog)));
            inPlace.accept(() -> Structure.replace(design, place, dragged(consideration, catalog)));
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
            inPlace.accept(() -> Structure.replace(
                    design, place, scenario.withExpect(scenario.expect().withPlan(plan))));
        }
        return edits;
    }

    /** Returns edits of the planner's keys of the task at this place. */
    List<Supplier<Design>> planning(Design design, Place place) {
        Catalog catalog = new Catalog(design);
        Task task = design.tasks().get(place.index());
        Method method = task.method();
        Contract contract = task.contract();
        List<Supplier<Design>> edits = new ArrayList<>();
        Consumer<Supplier<Task>> onTask = edit -> edits.add(() -> Structure.replace(design, place, edit.get()));

        edits.add(() -> Methods.withKind(design, place, pick(List.of(TaskKind.values()))));
        onTask.accept(() -> task.withContract(contract.withTimeout(random.nextBoolean() ? null : 2.5)
                .withInterruptible(random.nextBoolean())
                .withHelper(pick(Arrays.asList(null, true, false)))));
        if (method.kind() == TaskKind.SIMPLE) {
            onTask.accept(() -> task.withMethod(method.withAction(pick(NAMES))
                    .withArgs(Methods.args(pick(ARGS)))
                    .withCost(0.1 + random.nextInt(5))));
        } else {
            edits.add(() -> Methods.callingNew(design, place, random.nextBoolean() ? "" : pick(NAMES)));
            if (!Methods.callable(design, task).isEmpty()) {
                onTask.accept(() -> Methods.calling(
                        task, pick(Methods.callable(design, task)).name()));
            }
            onTask.accept(() -> Methods.withCalls(task, calls -> {
                List<Call> shuffled = new ArrayList<>(calls);
                Collections.shuffle(shuffled, random);
                return shuffled;
            }));
        }
        if (!Conditions.changeable(design).isEmpty()) {
            onTask.accept(() -> task.withContract(contract.withPre(List.of(condition(catalog), condition(catalog)))
                    .withDuring(List.of(condition(catalog)))
                    .withPost(List.of(condition(catalog)))));
            onTask.accept(() -> {
                Input input = pick(Conditions.changeable(design));
                Effect effect = Conditions.redirected(Conditions.effectOn(pick(Conditions.changeable(design))), input);
                return task.withContract(contract.withEffects(
                        List.of(Conditions.adding(effect, input.type() == InputType.NUMBER && random.nextBoolean()))));
            });
        }
        return edits;
    }

    /** Returns a condition that was added, given another comparison, and pointed elsewhere. */
    private Condition condition(Catalog catalog) {
        Condition first = Conditions.starting(reading(catalog), catalog);
        Condition moved = Conditions.reread(
                first.withOp(pick(Conditions.comparisons(Conditions.compared(first.reading(), catalog)))),
                reading(catalog),
                catalog);
        return Conditions.compared(moved.reading(), catalog).type() == InputType.NUMBER && random.nextBoolean()
                ? Conditions.togglePeriod(moved, catalog)
                : moved;
    }

    private Reading reading(Catalog catalog) {
        Input input = pick(Conditions.readable(catalog.design()));
        return input.type() != InputType.VECTOR || random.nextInt(4) == 0
                ? new Reading(input.name())
                : Readings.measured(
                        Readings.of(input, catalog),
                        pick(List.of(Measure.LENGTH, Measure.Y, Measure.DISTANCE, Measure.ANGLE)),
                        input,
                        catalog);
    }

    private Consideration dragged(Consideration consideration, Catalog catalog) {
        Axis axis = Axis.of(consideration.reading(), catalog);
        List<Handle> handles = Handles.of(requireNonNullElse(consideration.curve(), Curve.IDENTITY), axis);
        Curve moved = handles.isEmpty()
                ? null
                : pick(handles).movedTo(axis.snap(axis.at(random.nextDouble())), random.nextDouble());
        return moved == null ? consideration : consideration.withCurve(moved);
    }

    private <T> T pick(List<T> among) {
        return among.get(random.nextInt(among.size()));
    }
}
