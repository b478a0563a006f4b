package dev.ponder.editor.explain;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledMember;
import dev.ponder.program.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A compiled term paired with the consideration or group that it was compiled from.
 *
 * @param written for a use, the use and not the shared entry
 */
public record SourceTerm(Catalog catalog, Term term, Member written, Place place) {

    /** Returns the score group of a goal that is not broken. */
    public static SourceTerm of(Catalog catalog, CompiledGoal goal) {
        Member group = requireNonNull(catalog.design().tasks().get(goal.task()).score());
        return new SourceTerm(catalog, requireNonNull(goal.score()), group, new Place(Section.TASK, goal.task()));
    }

    /** Returns it, or for a use the shared entry. */
    public SourceTerm definition() {
        if (!(written instanceof Use)) {
            return this;
        }
        Place shared = new Place(Section.SHARED, catalog.indexOf(Section.SHARED, written.name()));
        return new SourceTerm(catalog, term, catalog.resolve(written), shared);
    }

    /** Returns a group's members in the order in which they are scored. A consideration has none. */
    public List<SourceTerm> members() {
        if (!(term instanceof Term.Branch branch)) {
            return List.of();
        }
        SourceTerm group = definition();
        return Stream.of(branch.members()).map(group::member).toList();
    }

    /** Returns the considerations in it in the order of the design, each once. */
    public List<Consideration> considerations() {
        List<Consideration> found = new ArrayList<>();
        addConsiderations(Collections.newSetFromMap(new IdentityHashMap<>()), found);
        return found;
    }

    private SourceTerm member(CompiledMember member) {
        int position = member.position();
        return new SourceTerm(
                catalog, member.term(), ((Group) written).members().get(position), place.child(position));
    }

    private void addConsiderations(Set<Term> seen, List<Consideration> found) {
        if (!seen.add(term)) {
            return;
        }
        if (catalog.resolve(written) instanceof Consideration consideration) {
            found.add(consideration);
        }
        members().stream()
                .sorted(Comparator.comparingInt(member -> member.place.position()))
                .forEach(member -> member.addConsiderations(seen, found));
    }
}
