package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Named;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.ProfileVariant;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns edits of the design as a profile has it into that profile's overrides. A place that is edited ends with one override,
 * which holds only what differs from the inherited values. Overrides of other places stay as they were written.
 */
public final class OverrideEdits {
    private OverrideEdits() {}

    /** Makes an edit for one profile, or for everyone with {@link Scorer#NO_PROFILE}. See {@link #record}. */
    public static Design edit(Design design, int profile, UnaryOperator<Design> edit) {
        Design variant = profile == Scorer.NO_PROFILE
                ? design
                : ProfileVariant.of(new Catalog(design), design.profiles().get(profile))
                        .catalog()
                        .design();
        return record(design, profile, edit.apply(variant));
    }

    /**
     * Returns the design with the overrides that give a profile the values in {@code edited}, which is an edit of
     * {@link ProfileOverrides#variant}. Differences that have no {@link OverrideKey}, or that {@link #whyNot} refuses, are left
     * out. Siblings that have a member's label are given other names, since an override finds the member by its label.
     */
    public static Design record(Design design, int profile, Design edited) {
        if (profile == Scorer.NO_PROFILE) {
            return edited;
        }
        ProfileOverrides before = new ProfileOverrides(new Catalog(design), profile);
        Design variant = before.variant().design();
        Design result = design;
        for (Place place : changedPlaces(variant, edited)) {
            Named wanted = requireNonNull(edited.at(place));
            if (whyNot(before.variant(), place) == null) {
                result = write(
                        OverridePaths.withDistinctLabels(result, place),
                        profile,
                        place,
                        differences(before, place, wanted));
            }
        }
        return result;
    }

    /** Takes keys out of a profile's overrides of a place, so that it inherits them again. */
    public static Design revert(Design design, int profile, Place place, Collection<OverrideKey> keys) {
        ProfileOverrides before = new ProfileOverrides(new Catalog(design), profile);
        ProfileOverride kept = differences(
                before, place, requireNonNull(before.variant().design().at(place)));
        for (OverrideKey key : keys) {
            kept = key.set(kept, null);
        }
        return write(design, profile, place, kept);
    }

    /**
     * Moves keys of a profile's overrides of a place one level up: into the overrides of its {@link ProfileOverrides#base}, or
     * into the design itself if it has none. The profile keeps the values that it had.
     */
    public static Design applyToBase(Design design, int profile, Place place, Collection<OverrideKey> keys) {
        Catalog catalog = new Catalog(design);
        ProfileOverrides before = new ProfileOverrides(catalog, profile);
        Named values = requireNonNull(before.variant().design().at(place));
        ProfileOverride moved = ProfileOverride.NONE;
        for (OverrideKey key : keys) {
            moved = key.set(moved, key.valueIn(values));
        }
        Profile onlyMoved = new Profile("")
                .withOverrides(OverridePaths.pointed(moved, design, place).toList());
        Design applied = edit(
                design,
                before.base(),
                base -> ProfileVariant.of(new Catalog(base), onlyMoved)
                        .catalog()
                        .design());
        return write(
                applied,
                profile,
                place,
                differences(new ProfileOverrides(new Catalog(applied), profile), place, values));
    }

    /** Returns why no override can name the goal, shared entry or member at a place, or null if one can. */
    public static @Nullable String whyNot(Catalog catalog, Place place) {
        Design design = catalog.design();
        Named named = requireNonNull(design.at(place));
        if (place.path().isEmpty()) {
            return catalog.indexOf(place.section(), named.label()) == place.index()
                    ? null
                    : "another " + place.section().noun() + " is also called " + Names.quoted(named.label())
                            + ". Rename one of them";
        }
        return named instanceof Use && isUsedTwice(design, place)
                ? "its group uses " + Names.quoted(named.label()) + " twice. Remove one use, or give it its own copy"
                : whyNot(catalog, place.parent());
    }

    private static List<Place> changedPlaces(Design before, Design after) {
        return Stream.of(Section.SHARED, Section.TASK)
                .flatMap(section ->
                        IntStream.range(0, before.entries(section).size()).mapToObj(i -> new Place(section, i)))
                .filter(entry -> !Objects.equals(before.at(entry), after.at(entry)))
                .flatMap(entry -> StructureEdits.membersUnder(before, entry).keySet().stream())
                .filter(place -> differs(before, after, place))
                .toList();
    }

    private static boolean differs(Design before, Design after, Place place) {
        Named was = requireNonNull(before.at(place));
        Named now = after.at(place);
        return now != null
                && now.getClass() == was.getClass()
                && OverrideKey.at(before, place).stream()
                        .anyMatch(key -> !Objects.equals(key.valueIn(was), key.valueIn(now)));
    }

    /** Returns an override, with no address yet, of the values in {@code wanted} that the profile does not inherit. */
    private static ProfileOverride differences(ProfileOverrides overrides, Place place, Named wanted) {
        Named inherited = requireNonNull(overrides.inherited().at(place));
        ProfileOverride override = ProfileOverride.NONE;
        for (OverrideKey key : OverrideKey.at(overrides.inherited(), place)) {
            Object was = key.valueIn(inherited);
            // An override cannot take a curve away, so it sets the one that changes nothing.
            Object value = key.valueIn(wanted) == null && was != null ? Curve.IDENTITY : key.valueIn(wanted);
            override = Objects.equals(value, was) ? override : key.set(override, value);
        }
        return override;
    }

    /** Replaces a profile's overrides of a place with one that has these values, where the first of them stood. */
    private static Design write(Design design, int position, Place place, ProfileOverride values) {
        Catalog catalog = new Catalog(design);
        Profile profile = design.profiles().get(position);
        Predicate<ProfileOverride> isHere =
                override -> place.equals(OverrideTarget.of(catalog, override).place());
        List<ProfileOverride> overrides = new ArrayList<>(profile.overrides());
        int first = (int) overrides.stream().takeWhile(isHere.negate()).count();
        overrides.removeIf(isHere);
        if (!values.keys().isEmpty()) {
            overrides.addAll(first, OverridePaths.pointed(values, design, place).toList());
        }
        return design.replace(new Place(Section.PROFILE, position), profile.withOverrides(overrides));
    }

    private static boolean isUsedTwice(Design design, Place use) {
        List<? extends Named> siblings = StructureEdits.siblings(design, use);
        String name = siblings.get(use.position()).name();
        return siblings.stream()
                        .filter(other -> other instanceof Use && Names.same(other.name(), name))
                        .count()
                > 1;
    }
}
