package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.ProfileVariant;
import dev.ponder.program.CompiledMember;
import dev.ponder.program.Term;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns considerations and groups into terms. One for a profile shares every term that the profile does not change. */
final class TermCompiler {
    /** A game's predicate may cast a ray or find a path. */
    private static final int PREDICATE_COST = 100;

    private final Catalog catalog;
    private final ExpressionCompiler expressions;
    private final IdentityHashMap<Member, Term> compiled = new IdentityHashMap<>();
    private final Function<Member, @Nullable Term> unchanged;

    TermCompiler(Catalog catalog, ExpressionCompiler expressions) {
        this(catalog, expressions, member -> null);
    }

    private TermCompiler(Catalog catalog, ExpressionCompiler expressions, Function<Member, @Nullable Term> unchanged) {
        this.catalog = catalog;
        this.expressions = expressions;
        this.unchanged = unchanged;
    }

    TermCompiler forProfile(ProfileVariant variant) {
        return new TermCompiler(
                variant.catalog(), expressions, member -> variant.usesChanged(member) ? null : compiled.get(member));
    }

    Term compile(Member written) {
        Member member = catalog.resolve(written);
        Term term = compiled.containsKey(member) ? compiled.get(member) : unchanged.apply(member);
        if (term == null) {
            term = member instanceof Group group ? group(group) : leaf((Consideration) member);
            compiled.put(member, term);
        }
        return term;
    }

    private Term leaf(Consideration consideration) {
        Input input = requireNonNull(catalog.input(consideration.expression().input()));
        return new Term.Leaf(
                expressions.compile(consideration.expression()),
                consideration.curveOver(input).compiled());
    }

    private Term group(Group group) {
        List<Member> written = group.members();
        CompiledMember[] members = IntStream.range(0, written.size())
                .filter(i -> !catalog.isLeftOut(written.get(i)))
                .mapToObj(i -> CompiledMember.of(
                        compile(written.get(i)), written.get(i).weight(), i))
                .sorted(Comparator.comparingInt(member -> cost(member.term())))
                .toArray(CompiledMember[]::new);
        return new Term.Branch(
                group.combiner(),
                members,
                group.curve() == null ? null : group.curve().compiled());
    }

    /** Returns roughly how costly a term is to score. A group goes by its costliest member, which is its last. */
    private static int cost(Term term) {
        if (term instanceof Term.Leaf leaf) {
            return leaf.value().readsPredicate()
                    ? PREDICATE_COST
                    : switch (leaf.curve().type()) {
                        case LINEAR, STEP, TABLE -> 0;
                        case POWER -> 1;
                        case LOGISTIC -> 2;
                        case GAUSSIAN -> 3;
                        default -> 4;
                    };
        }
        CompiledMember[] members = ((Term.Branch) term).members();
        return members.length == 0 ? 0 : cost(members[members.length - 1].term()) + 1;
    }
}
