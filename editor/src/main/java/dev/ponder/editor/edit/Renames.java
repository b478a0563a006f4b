package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Renames entries and options, and updates every reference to them. */
public final class Renames {
    private static final String SINCE = "agent.since.";
    private static final String GOAL = "agent.goal";

    private Renames() {}

    /** Returns why the entry at this place cannot have this name, or null if it can. */
    public static @Nullable String whyInvalid(Catalog catalog, Place place, String name) {
        if (place.section() == Section.DESIGN
                || !StructureEdits.resolve(catalog, place).path().isEmpty()) {
            return null;
        }
        Place entry = StructureEdits.resolve(catalog, place);
        int holder = catalog.indexOf(entry.section(), name);
        if (name.isBlank()) {
            return "It needs a name";
        }
        return holder < 0 || holder == entry.index()
                ? null
                : "Another " + entry.section().noun() + " has that name";
    }

    public static Design rename(Design design, Place at, String name) {
        return OverridePaths.follow(design, renameEntry(design, at, name));
    }

    private static Design renameEntry(Design design, Place at, String name) {
        Catalog catalog = new Catalog(design);
        Place place = StructureEdits.resolve(catalog, at);
        Named before = requireNonNull(design.at(place));
        Design renamed = design.replace(
                place, before instanceof Task task ? keepingAction(task, name) : NewEntries.withName(before, name));
        // Of two entries with one name, the uses are the first one's.
        if (!place.path().isEmpty() || catalog.indexOf(place.section(), before.label()) != place.index()) {
            return renamed;
        }
        renamed = renameReferences(renamed, place.section(), before.label(), name);
        if (before instanceof Input) {
            return keepingSharedNames(design, renamed);
        }
        if (before instanceof TargetKind) {
            return renameOptionOf(renamed, Input.TARGET_KIND, before.name(), name);
        }
        return before instanceof Task ? renameAgentInputs(renamed, before.name(), name) : renamed;
    }

    /** Updates the references to many entries at once, but not the entries. It takes each new name by the key of the old. */
    public static Design references(Design design, Map<Section, Map<String, String>> names) {
        return keepingSharedNames(
                design,
                NameReferences.rewrite(
                        design,
                        (place, section, name) ->
                                names.getOrDefault(section, Map.of()).getOrDefault(Names.key(name), name)));
    }

    /** Renames an option of the choice at that place. */
    public static Design renameOption(Design design, Place place, int position, String name) {
        Input input = (Input) requireNonNull(design.at(place));
        String before = input.options().get(position);
        List<String> options = new ArrayList<>(input.options());
        options.set(position, name);
        Input renamed = input.withOptions(options)
                .withDefaultValue(
                        input.defaultValue() != null && isOption(input.defaultValue(), before)
                                ? new Value.Word(name)
                                : input.defaultValue());
        Design changed = changeOption(design.replace(place, renamed), input.name(), before, name);
        if (!input.isTargetKind()) {
            return changed;
        }
        // The options of target.kind are kinds.
        boolean free = new Catalog(changed).kind(name) == null;
        return renameReferences(changed, Section.KIND, before, name)
                .withKinds(changed.kinds().stream()
                        .map(kind -> free && Names.same(kind.name(), before) ? kind.withName(name) : kind)
                        .toList());
    }

    /** Removes an option of the choice at that place, and its score from every table. */
    public static Design removeOption(Design design, Place place, int position) {
        Input input = (Input) requireNonNull(design.at(place));
        List<String> options = new ArrayList<>(input.options());
        String removed = options.remove(position);
        Design changed = design.replace(place, NewEntries.withSuitableDefault(input.withOptions(options)));
        return NameReferences.rewrite(changed, new NameReferences.Rewriter() {
            @Override
            public String name(Place reference, Section section, String name) {
                return name;
            }

            @Override
            public Table table(String of, Table table) {
                return new Table(table.entries().stream()
                        .filter(entry -> !Names.same(of, input.name()) || !Names.same(entry.option(), removed))
                        .toList());
            }
        });
    }

    /** Applies the renames made between two designs to a scenario that is in neither. */
    public static Scenario follow(Design before, Design after, Scenario scenario) {
        Design holder = Design.EMPTY.withScenarios(List.of(scenario));
        for (Section section : List.of(Section.INPUT, Section.KIND, Section.TASK, Section.PROFILE, Section.TRAIT)) {
            List<String> old =
                    before.entries(section).stream().map(Named::label).toList();
            List<String> now = after.entries(section).stream().map(Named::label).toList();
            int renamed = onlyDifference(old, now);
            holder = renamed < 0 ? holder : renameReferences(holder, section, old.get(renamed), now.get(renamed));
        }
        for (int i = 0; i < Math.min(before.inputs().size(), after.inputs().size()); i++) {
            List<String> old = before.inputs().get(i).options();
            Input now = after.inputs().get(i);
            int renamed = before.inputs().get(i).name().equals(now.name()) ? onlyDifference(old, now.options()) : -1;
            holder = renamed < 0
                    ? holder
                    : changeOption(
                            holder, now.name(), old.get(renamed), now.options().get(renamed));
        }
        return holder.scenarios().get(0);
    }

    /** Returns whether it is one of the inputs that an agent fills in itself. */
    static boolean isAgentInput(String name) {
        return Names.same(name, GOAL)
                || Names.same(name, "agent.goalTime")
                || Names.key(name).startsWith(SINCE);
    }

    private static int onlyDifference(List<String> old, List<String> now) {
        int[] differing = IntStream.range(0, old.size() == now.size() ? old.size() : 0)
                .filter(i -> !old.get(i).equals(now.get(i)))
                .toArray();
        return differing.length == 1 ? differing[0] : -1;
    }

    private static Design renameReferences(Design design, Section of, String before, String after) {
        return NameReferences.rewrite(
                design, (place, section, name) -> section == of && Names.same(name, before) ? after : name);
    }

    private static Design changeOption(Design design, String ofInput, String before, String after) {
        return NameReferences.rewrite(design, new NameReferences.Rewriter() {
            @Override
            public String name(Place place, Section section, String name) {
                return name;
            }

            @Override
            public Value value(String input, Value value) {
                return Names.same(input, ofInput) && isOption(value, before) ? new Value.Word(after) : value;
            }
        });
    }

    private static boolean isOption(Value value, String option) {
        return !(value instanceof Value.Unknown) && Names.same(value.text(), option);
    }

    /** The game registers actions by name, so a rename keeps the action unless the task still had a placeholder name. */
    private static Task keepingAction(Task task, String name) {
        boolean unnamed = task.body().action().isEmpty() && NewEntries.isPlaceholder(task.name());
        if (task.body().kind() != TaskKind.SIMPLE || unnamed) {
            return task.withName(name);
        }
        return task.withName(name)
                .withBody(task.body().withAction(Names.same(task.action(), name) ? "" : task.action()));
    }

    /** An unnamed shared consideration goes by its input's name, and its uses must still find it. */
    private static Design keepingSharedNames(Design before, Design after) {
        List<Member> shared = new ArrayList<>(after.shared());
        for (int i = 0; i < shared.size(); i++) {
            String label = before.shared().get(i).label();
            if (!shared.get(i).label().equals(label)) {
                shared.set(i, shared.get(i).withName(label));
            }
        }
        return after.withShared(shared);
    }

    private static Design renameAgentInputs(Design design, String before, String after) {
        Catalog catalog = new Catalog(design);
        Design renamed = design;
        Place since = new Place(Section.INPUT, catalog.indexOf(Section.INPUT, SINCE + before));
        if (since.index() >= 0 && whyInvalid(catalog, since, SINCE + after) == null) {
            renamed = rename(renamed, since, SINCE + after);
        }
        return renameOptionOf(renamed, GOAL, before, after);
    }

    /** Renames an option if that choice has it, and lacks the new one. */
    private static Design renameOptionOf(Design design, String choice, String before, String after) {
        int index = new Catalog(design).indexOf(Section.INPUT, choice);
        List<String> options =
                index < 0 ? List.of() : design.inputs().get(index).options();
        return Names.indexOf(options, before) >= 0 && Names.indexOf(options, after) < 0
                ? renameOption(design, new Place(Section.INPUT, index), Names.indexOf(options, before), after)
                : design;
    }
}
