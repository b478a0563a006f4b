package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the profiles' overrides on their members. They find those by their labels, which many edits change. */
public final class OverridePaths {
    private OverridePaths() {}

    /** Returns an edited design in which each override that the edit led astray points at its member again. */
    public static Design follow(Design before, Design after) {
        if (after.profiles().stream().allMatch(profile -> profile.overrides().isEmpty())) {
            return after;
        }
        Catalog old = new Catalog(before);
        Catalog edited = new Catalog(after);
        Map<ProfileOverride, Place> moved = new HashMap<>();
        for (Profile profile : after.profiles()) {
            for (ProfileOverride override : profile.overrides()) {
                Place was = OverrideTarget.of(edited, override).place() == null
                        ? OverrideTarget.of(old, override).place()
                        : null;
                Place now = was == null || was.path().isEmpty() ? null : find(before, was, after);
                if (now != null) {
                    moved.put(override, now);
                }
            }
        }
        Design labelled = after;
        for (Place place : moved.values()) {
            labelled = withDistinctLabels(labelled, place);
        }
        Design design = labelled;
        return moved.isEmpty()
                ? after
                : change(
                        design,
                        override -> moved.containsKey(override)
                                ? pointed(override, design, requireNonNull(moved.get(override)))
                                : Stream.of(override));
    }

    /** Returns the profiles that override something at or within a place. */
    static List<Place> profilesOver(Catalog catalog, Place place) {
        List<Profile> profiles = catalog.design().profiles();
        return IntStream.range(0, profiles.size())
                .filter(i ->
                        profiles.get(i).overrides().stream().anyMatch(override -> isWithin(catalog, override, place)))
                .mapToObj(i -> new Place(Section.PROFILE, i))
                .toList();
    }

    /** Drops the overrides at or within a place. */
    public static Design without(Design design, Place place) {
        Catalog catalog = new Catalog(design);
        return change(design, override -> isWithin(catalog, override, place) ? Stream.empty() : Stream.of(override));
    }

    /** Gives a member that has just replaced a use the overrides of the shared entry that it is a copy of. */
    public static Design copied(Design design, Place shared, Place copy) {
        Design labelled = withDistinctLabels(design, copy);
        Catalog catalog = new Catalog(labelled);
        return profilesOver(catalog, shared).isEmpty()
                ? design
                : change(labelled, override -> {
                    Place place = OverrideTarget.of(catalog, override).place();
                    if (place == null || !shared.holds(place)) {
                        return Stream.of(override);
                    }
                    Place within = copy;
                    for (int position : place.path()) {
                        within = within.child(position);
                    }
                    return Stream.concat(Stream.of(override), pointed(override, labelled, within));
                });
    }

    private static boolean isWithin(Catalog catalog, ProfileOverride override, Place place) {
        Place target = OverrideTarget.of(catalog, override).place();
        return target != null && place.holds(target);
    }

    /** A member that was moved is the same object. One that was changed is in the same place, among as many others. */
    private static @Nullable Place find(Design before, Place was, Design after) {
        Member member = before.member(was);
        if (after.member(was) == member) {
            return was;
        }
        return Stream.of(Section.SHARED, Section.TASK)
                .flatMap(section ->
                        IntStream.range(0, after.entries(section).size()).mapToObj(i -> new Place(section, i)))
                .flatMap(entry -> StructureEdits.membersUnder(after, entry).keySet().stream())
                .filter(place -> after.member(place) == member && before.member(place) != member)
                .findFirst()
                .orElse(hasSameShape(before, after, was) ? was : null);
    }

    private static boolean hasSameShape(Design before, Design after, Place place) {
        if (place.path().isEmpty()) {
            Named entry = after.at(place);
            return entry != null
                    && entry.name().equals(requireNonNull(before.at(place)).name());
        }
        return StructureEdits.siblings(before, place).size()
                        == StructureEdits.siblings(after, place).size()
                && hasSameShape(before, after, place.parent());
    }

    /** Numbers the other members that have a label on the way to a place. A use goes by its entry's name, and keeps it. */
    static Design withDistinctLabels(Design design, Place place) {
        Design labelled = design;
        for (Place level = place; !level.path().isEmpty(); level = level.parent()) {
            String label = requireNonNull(labelled.member(level)).label();
            for (int i = 0; i < StructureEdits.siblings(labelled, level).size(); i++) {
                Place other = level.sibling(i);
                Place renamed = labelled.member(other) instanceof Use ? level : other;
                Member member = requireNonNull(labelled.member(renamed));
                if (i != level.position()
                        && Names.same(requireNonNull(labelled.member(other)).label(), label)
                        && !(member instanceof Use)) {
                    List<String> taken = StructureEdits.siblings(labelled, level).stream()
                            .map(Named::label)
                            .toList();
                    labelled = labelled.replace(renamed, member.withName(NewEntries.unusedName(label, taken)));
                }
            }
        }
        return labelled;
    }

    /** If the member has become a use, its curve now belongs to the shared entry. */
    static Stream<ProfileOverride> pointed(ProfileOverride override, Design design, Place place) {
        List<String> labels = new ArrayList<>();
        for (Place level = place; !level.path().isEmpty(); level = level.parent()) {
            labels.add(0, requireNonNull(design.member(level)).label());
        }
        String entry = requireNonNull(design.at(place.entry())).label();
        boolean ofGoal = place.section() == Section.TASK;
        ProfileOverride moved = override.withTask(ofGoal ? entry : null)
                .withUse(ofGoal ? null : entry)
                .withMember(labels);
        return design.member(place) instanceof Use use && override.curve() != null
                ? Stream.of(
                                moved.withCurve(null),
                                ProfileOverride.NONE.withUse(use.name()).withCurve(override.curve()))
                        .filter(part -> !part.keys().isEmpty())
                : Stream.of(moved);
    }

    private static Design change(Design design, Function<ProfileOverride, Stream<ProfileOverride>> change) {
        return design.withProfiles(design.profiles().stream()
                .map(profile -> profile.withOverrides(
                        profile.overrides().stream().flatMap(change).toList()))
                .toList());
    }
}
