package dev.ponder.editor.explain;

import static java.util.Objects.requireNonNull;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Term;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Expressions;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a goal's terms beside the members that they were compiled from, to give each score its name and place. */
record ScoreExplainer(
        Catalog catalog, Blackboard own, @Nullable Blackboard target) {
    /** Takes a goal that is not broken. */
    Scored.Branch explain(CompiledGoal goal) {
        Place place = new Place(Section.TASK, goal.task());
        Group group = requireNonNull(catalog.design().tasks().get(goal.task()).score());
        return branch(requireNonNull(goal.score()), group, place, place, 1);
    }

    private Scored member(Term term, Member written, Place place) {
        Member member = catalog.resolve(written);
        Place definition = written instanceof Use
                ? new Place(Section.SHARED, catalog.indexOf(Section.SHARED, written.name()))
                : place;
        return term instanceof Term.Branch branch
                ? branch(branch, (Group) member, place, definition, written.weight())
                : leaf((Term.Leaf) term, (Consideration) member, place, written.weight());
    }

    /** The definition is where the group's members are written, which for a use is the shared entry. */
    private Scored.Branch branch(Term.Branch term, Group group, Place place, Place definition, double weight) {
        Combiner combiner = term.combiner();
        int size = term.members().length;
        Scored[] members = new Scored[size];
        double total = combiner.start();
        for (int i = 0; i < size; i++) {
            int position = term.members()[i].position();
            members[i] = member(term.members()[i].term(), group.members().get(position), definition.child(position));
            total = combiner.add(total, members[i].score(), term.members()[i].weight(), size);
        }
        Arrays.sort(members, ScoreExplainer::highestFirst);
        return new Scored.Branch(
                group.label(),
                place,
                combiner.finish(total, term.totalWeight(), size),
                weight,
                combiner,
                List.of(members));
    }

    private Scored.Leaf leaf(Term.Leaf term, Consideration consideration, Place place, double weight) {
        CompiledInput input = term.value().input();
        double number = Expressions.value(term.value(), own, target);
        return new Scored.Leaf(
                consideration.name().isBlank()
                        ? requireNonNull(catalog.input(consideration.reading().input()))
                                .name()
                        : consideration.name(),
                place,
                ResponseCurves.score(term.curve(), number),
                weight,
                input != null
                        ? InputCompiler.decode(input, number)
                        : Double.isNaN(number) ? Value.UNKNOWN : new Value.Scalar(number));
    }

    private static int highestFirst(Scored one, Scored other) {
        int order = RankOrder.compareScores(one.score(), other.score());
        return order != 0
                ? order
                : Integer.compare(one.place().position(), other.place().position());
    }
}
