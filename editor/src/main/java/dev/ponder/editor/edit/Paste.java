package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.design.Use;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.InputType;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The result of pasting into a design, with a list of what happens to each entry that the pasted item depends on. An entry
 * is reused if the design has an equal one, and added if it has none of that name. If the design has a different one, the
 * copied entry is added under a new name, unless the caller prefers the existing one.
 */
public record Paste(EditResult result, List<Change> changes) {
    /** What happens to an entry. */
    public enum Outcome {
        RENAMED,
        REUSED_THOUGH_DIFFERENT,
        ADDED,
        REUSED
    }

    /** One dependency, described for the user. */
    public record Change(Outcome outcome, Section section, String description) {}

    private static final List<Section> DEPENDENCIES =
            List.of(Section.INPUT, Section.KIND, Section.SHARED, Section.TASK, Section.PROFILE, Section.SCENARIO);

    /** Pastes next to a place if the item belongs there, else at the end of its list, or throws {@link UnreadableException}. */
    public static Paste of(Design design, Place near, ClipboardJson.Content copied, boolean preferExisting) {
        Catalog existing = new Catalog(design);
        Design renamed = preferExisting ? copied.design() : withoutClashes(copied, existing);
        Design supplied = design;
        List<Change> changes = new ArrayList<>();
        for (Place place : dependencies(copied)) {
            Named original = requireNonNull(copied.design().at(place));
            Named entry = requireNonNull(renamed.at(place));
            boolean missing = namesake(existing, place, entry) == null;
            supplied = missing ? StructureEdits.append(supplied, place.section(), entry) : supplied;
            String text = place.section().noun() + " " + Names.quoted(original.label());
            String difference = difference(namesake(existing, place, original), original);
            if (!entry.label().equals(original.label())) {
                text += " becomes " + Names.quoted(entry.label()) + difference;
                changes.add(new Change(missing ? Outcome.RENAMED : Outcome.REUSED, place.section(), text));
            } else if (clashes(existing, place, entry)) {
                changes.add(new Change(Outcome.REUSED_THOUGH_DIFFERENT, place.section(), text + difference));
            } else {
                changes.add(new Change(missing ? Outcome.ADDED : Outcome.REUSED, place.section(), text));
            }
        }
        return new Paste(insert(supplied, near, copied.section(), requireNonNull(renamed.at(copied.item()))), changes);
    }

    public List<String> descriptions(Outcome outcome) {
        return changes.stream()
                .filter(change -> change.outcome() == outcome)
                .map(Change::description)
                .toList();
    }

    /** Returns whether to ask first: a name means something else here, or a task is added, which other goals' plans may use. */
    public boolean needsConfirmation() {
        return changes.stream()
                .anyMatch(change -> change.outcome() == Outcome.ADDED
                        ? change.section() == Section.TASK
                        : change.outcome() != Outcome.REUSED);
    }

    private static List<Place> dependencies(ClipboardJson.Content copied) {
        return DEPENDENCIES.stream()
                .flatMap(section -> IntStream.range(
                                0, copied.design().entries(section).size())
                        .mapToObj(i -> new Place(section, i)))
                .filter(place -> !place.equals(copied.item()))
                .toList();
    }

    /** A rename changes the entries that use the name, so that they may clash in turn. */
    private static Design withoutClashes(ClipboardJson.Content copied, Catalog existing) {
        Design renamed = copied.design();
        Set<String> tried = new HashSet<>();
        for (Design before = null; renamed != before; ) {
            before = renamed;
            for (Place place : dependencies(copied)) {
                Named entry = requireNonNull(renamed.at(place));
                if (clashes(existing, place, entry) && !hasFixedName(entry)) {
                    tried.addAll(new Catalog(renamed).names(place.section()));
                    renamed = Renames.rename(renamed, place, NewEntries.unusedName(entry.label(), tried));
                }
            }
        }
        return renamed;
    }

    /** Ponder sets these inputs by their names, and the game names the kinds, so another name would mean nothing. */
    private static boolean hasFixedName(Named entry) {
        return entry instanceof TargetKind
                || (entry instanceof Input input && (input.isTargetKind() || Renames.isAgentInput(input.name())));
    }

    private static @Nullable Named namesake(Catalog catalog, Place place, Named entry) {
        int index = catalog.indexOf(place.section(), entry.label());
        return index < 0 ? null : catalog.design().at(new Place(place.section(), index));
    }

    private static boolean clashes(Catalog existing, Place place, Named entry) {
        Named namesake = namesake(existing, place, entry);
        return namesake != null && !comparable(namesake).equals(comparable(entry));
    }

    /** Drops the note, the folder and the spelling of the name, which do not affect behaviour. */
    private static Named comparable(Named entry) {
        Named unnamed = NewEntries.withName(entry, "");
        if (unnamed instanceof Input input) {
            return input.withNote("").withFolder("");
        }
        if (unnamed instanceof Task task) {
            return task.withNote("").withFolder("").withColor("");
        }
        if (unnamed instanceof Group group) {
            return group.withNote("").withFolder("");
        }
        if (unnamed instanceof Consideration consideration) {
            return consideration.withNote("").withFolder("");
        }
        return unnamed instanceof TargetKind kind ? kind.withNote("") : unnamed;
    }

    private static String difference(@Nullable Named existing, Named copied) {
        return existing instanceof Input here && copied instanceof Input there
                ? " (copied: " + summary(there) + "; here: " + summary(here) + ")"
                : "";
    }

    private static String summary(Input input) {
        if (input.isDerived()) {
            return "the formula " + input.formula();
        }
        String values = input.type().hasRange()
                ? Decimals.exact(input.min()) + " to " + Decimals.exact(input.max()) + " " + input.unit()
                : String.join("/", input.options());
        return ((input.type() == InputType.VECTOR ? input.width() + "D " : "")
                                + input.type().word() + " " + values)
                        .strip()
                + (input.defaultValue() == null
                        ? ""
                        : ", default " + input.defaultValue().text());
    }

    private static EditResult insert(Design design, Place near, Section section, Named item) {
        if (section != Section.SHARED) {
            Place place = near.section() == section
                    ? new Place(section, near.index() + 1)
                    : StructureEdits.end(design, section);
            return NewEntries.insertCopy(design, place, item);
        }
        Member member = ((Group) item).members().get(0);
        Place slot = StructureEdits.slotForMember(design, near);
        if (slot == null && member instanceof Use) {
            throw new UnreadableException("Select a goal or a group to paste a use into");
        }
        if (slot == null) {
            return NewEntries.append(design, Section.SHARED, member.withName(member.label()));
        }
        if (!StructureEdits.fits(member, slot)) {
            throw new UnreadableException("It cannot go here: " + Group.TOO_DEEP);
        }
        return NewEntries.addMember(design, slot, member);
    }
}
