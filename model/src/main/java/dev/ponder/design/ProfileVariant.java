package dev.ponder.design;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledDesign;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The design as one profile has it, with its overrides and its bases' applied. An override with a mistake is left out.
 *
 * @param profile with its bases merged in
 * @param catalog of the changed design, in which everything keeps its place
 * @param changedShared the positions of the shared entries that differ, themselves or through a use; likewise the goals,
 *     and the tasks that pick
 * @param brokenGoals those of the changed goals that cannot be scored
 */
public record ProfileVariant(
        Profile profile, Catalog catalog, BitSet changedShared, BitSet changedGoals, Set<Integer> brokenGoals) {

    /** The result has no broken goals until {@link ProfileCheck} adds them. */
    public static ProfileVariant of(Catalog base, Profile written) {
        Profile profile = Inheritance.profile(base, written);
        BitSet shared = new BitSet();
        BitSet goals = new BitSet();
        Design design = base.design();
        for (ProfileOverride override : profile.overrides()) {
            Place place = OverrideTarget.of(base, override).place();
            if (place != null) {
                design = design.replace(place, override.applyTo(requireNonNull(design.at(place))));
                (place.section() == Section.TASK ? goals : shared).set(place.index());
            }
        }
        ProfileVariant variant =
                new ProfileVariant(profile, base.withSameNames(design), shared, goals, new HashSet<>());
        variant.followUses();
        return variant;
    }

    /** Returns whether a member is or holds a use of a shared entry that differs. */
    public boolean usesChanged(Member member) {
        if (member instanceof Group group) {
            return !changedShared.isEmpty() && group.members().stream().anyMatch(this::usesChanged);
        }
        int shared = member instanceof Use ? catalog.indexOf(Section.SHARED, member.name()) : -1;
        return shared >= 0 && changedShared.get(shared);
    }

    private void followUses() {
        Design design = catalog.design();
        int before = 0;
        // A longer chain of uses than that is an error anyway.
        for (int round = 0; round <= CompiledDesign.MAX_DEPTH && changedShared.cardinality() > before; round++) {
            before = changedShared.cardinality();
            IntStream.range(0, design.shared().size())
                    .filter(i -> usesChanged(design.shared().get(i)))
                    .forEach(changedShared::set);
        }
        for (int i = 0; before > 0 && i < design.tasks().size(); i++) {
            Group score = design.tasks().get(i).group();
            if (score != null && usesChanged(score)) {
                changedGoals.set(i);
            }
        }
    }
}
