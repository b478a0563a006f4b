package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.design.Trait;
import dev.ponder.design.Use;
import dev.ponder.program.Combiner;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Names;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds, duplicates, shares and mutes entries. A new entry gets a unique name and valid defaults. */
public final class NewEntries {
    static final String NEW_STEP = "New step";

    private static final Pattern PLACEHOLDER = Pattern.compile("New (goal|step)( \\d+)?");

    public static final Group SUBGROUP = Group.EMPTY.withName("Any of").withCombiner(Combiner.MAX);

    private NewEntries() {}

    public static EditResult addGoal(Design design) {
        return append(design, Section.TASK, new Task("New goal", Group.EMPTY));
    }

    public static EditResult addStep(Design design) {
        return append(design, Section.TASK, new Task(NEW_STEP, null));
    }

    public static EditResult addProfile(Design design) {
        return append(design, Section.PROFILE, new Profile("New profile"));
    }

    public static EditResult addKind(Design design) {
        return append(design, Section.KIND, new TargetKind("new kind"));
    }

    public static EditResult addTrait(Design design) {
        return append(design, Section.TRAIT, new Trait("New trait"));
    }

    public static EditResult addInput(Design design, boolean ofTarget) {
        return append(
                design,
                Section.INPUT,
                new Input((ofTarget ? Input.TARGET_PREFIX : "") + "new input", InputType.NUMBER));
    }

    /** Adds a consideration of that input, with a curve that suits its range. */
    public static EditResult addConsideration(Design design, Place slot, Input input) {
        return addMember(design, slot, starting(input, design));
    }

    /** Replaces an input. If its only use is a consideration just as it was added, that is made anew to suit it. */
    public static Design redefine(Design design, Place place, Input input) {
        Design changed = design.replace(place, input);
        List<Place> uses = EntryUsages.of(design, place);
        return uses.size() == 1
                        && starting(design.inputs().get(place.index()), design).equals(design.at(uses.get(0)))
                ? changed.replace(uses.get(0), starting(input, changed))
                : changed;
    }

    private static Consideration starting(Input input, Design design) {
        Catalog catalog = new Catalog(design);
        InputExpression expression = InputExpressionEdits.of(input, catalog);
        return new Consideration("", expression, CurveEdits.starting(input, PlotRange.of(expression, catalog)));
    }

    /** Adds a member. If it reads a target, its goal gets targets, and so is not broken by it. */
    public static EditResult addMember(Design design, Place slot, Member member) {
        return new EditResult(
                withTargetsIfNeeded(StructureEdits.insert(design, slot, member).design(), slot), slot);
    }

    /** Gives a goal targets of any kind if it has none and the member at this place reads one. */
    public static Design withTargetsIfNeeded(Design design, Place member) {
        if (design.at(member.entry()) instanceof Task task
                && task.isGoal()
                && task.settings().targets().isEmpty()
                && EntryUsages.needsTarget(new Catalog(design), member)) {
            return design.replace(
                    member.entry(), task.withSettings(task.settings().withTargets(List.of(GoalSettings.ANY_KIND))));
        }
        return design;
    }

    /** Adds an entry at the end of its section, numbering its name if that is taken. */
    public static EditResult append(Design design, Section section, Named entry) {
        return insertUnique(design, StructureEdits.end(design, section), entry);
    }

    public static EditResult duplicate(Design design, Place place) {
        return insertCopy(design, place.sibling(place.position() + 1), requireNonNull(design.at(place)));
    }

    static EditResult insertCopy(Design design, Place place, Named original) {
        EditResult copied = insertUnique(design, place, original);
        if (original instanceof Task task
                && task.body().kind() == TaskKind.SIMPLE
                && !isPlaceholder(task.action())
                && copied.design().at(place) instanceof Task copy
                && !copy.name().equals(task.name())) {
            return StructureEdits.replaced(
                    copied.design(), place, copy.withBody(copy.body().withAction(task.action())));
        }
        return copied;
    }

    /** Moves a member to the shared considerations and leaves a use in its place. */
    public static EditResult share(Design design, Place place) {
        Member member = requireNonNull(design.member(place));
        EditResult shared = append(
                design,
                Section.SHARED,
                member.withName(member.label()).withWeight(1).withMuted(false));
        String name = requireNonNull(shared.design().at(shared.place())).name();
        return StructureEdits.replaced(shared.design(), place, new Use(name, member.weight(), member.muted()));
    }

    /** Replaces a use with a copy of what it stands for, to be tuned on its own. */
    public static EditResult unshare(Design design, Place place) {
        Member use = requireNonNull(design.member(place));
        Member shared = requireNonNull(new Catalog(design).shared(use.name()));
        return StructureEdits.replaced(
                design, place, shared.withWeight(use.weight()).withMuted(use.muted() || shared.muted()));
    }

    public static boolean canMute(@Nullable Named named) {
        return named instanceof Member || (named instanceof Task task && task.isGoal());
    }

    public static boolean isMuted(@Nullable Named named) {
        return named instanceof Task task ? task.settings().muted() : named instanceof Member member && member.muted();
    }

    public static Named withMuted(Named named, boolean muted) {
        return named instanceof Task task
                ? task.withSettings(task.settings().withMuted(muted && task.isGoal()))
                : ((Member) named).withMuted(muted);
    }

    /** Changes an input's type, dropping a default that no longer suits it. */
    public static Input retyped(Input input, InputType type) {
        Input changed = input.withType(type);
        if (type == InputType.CHOICE && changed.options().isEmpty()) {
            changed = changed.withOptions(List.of("first", "second"));
        }
        if (type == InputType.VECTOR && !input.type().hasRange()) {
            changed = changed.withMin(-10).withMax(10);
        }
        return withSuitableDefault(changed);
    }

    public static Input withSuitableDefault(Input input) {
        return input.interpret(null).problem() == null ? input : input.withDefaultValue(null);
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** Returns the name, or failing that the first of "name 2", "name 3"… that is not taken. */
    public static String unusedName(String name, Collection<String> taken) {
        Set<String> keys = taken.stream().map(Names::key).collect(Collectors.toSet());
        String candidate = name;
        for (int number = 2; keys.contains(Names.key(candidate)); number++) {
            candidate = name.replaceFirst(" \\d+$", "") + " " + number;
        }
        return candidate;
    }

    /** Returns the entry under another name, without updating references to it. */
    public static Named withName(Named named, String name) {
        if (named instanceof Member member) {
            return member.withName(name);
        }
        if (named instanceof Task task) {
            return task.withName(name);
        }
        if (named instanceof Input input) {
            return input.withName(name);
        }
        if (named instanceof Profile profile) {
            return profile.withName(name);
        }
        if (named instanceof TargetKind kind) {
            return kind.withName(name);
        }
        if (named instanceof Trait trait) {
            return trait.withName(name);
        }
        return named instanceof Scenario scenario ? scenario.withName(name) : ((Design) named).withName(name);
    }

    static boolean isPlaceholder(String taskName) {
        return PLACEHOLDER.matcher(taskName).matches();
    }

    private static EditResult insertUnique(Design design, Place place, Named entry) {
        List<? extends Named> siblings = StructureEdits.siblings(design, place);
        String name =
                unusedName(entry.label(), siblings.stream().map(Named::label).toList());
        return StructureEdits.insert(
                design, place, entry instanceof Use || name.equals(entry.label()) ? entry : withName(entry, name));
    }
}
