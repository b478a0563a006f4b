package dev.ponder.former.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that must be true at some point of a plan for the rest of it to work. Its methods give null where nothing could be. */
record Needs(List<Need> all) {
    static final Needs NONE = new Needs(List.of());

    @Nullable
    Needs and(Need need) {
        int at = 0;
        while (at < all.size()
                && all.get(at).quantity().id <= need.quantity().id
                && !all.get(at).isAbout(need)) {
            at++;
        }
        boolean known = at < all.size() && all.get(at).isAbout(need);
        if (known && all.get(at).allowed().isWithin(need.allowed())) {
            return this;
        }
        Need joined = known ? need.withAllowed(need.allowed().and(all.get(at).allowed())) : need;
        List<Need> more = new ArrayList<>(all);
        if (known) {
            more.set(at, joined);
        } else {
            more.add(at, joined);
        }
        return joined.allowed().isEmpty() ? null : new Needs(more);
    }

    /** Returns what must be true just before a task ends for these to be true after it. */
    @Nullable
    Needs before(Operator operator, Present present, UnaryOperator<@Nullable Need> narrowed) {
        if (operator.changes.isEmpty()) {
            return this;
        }
        List<Need> untouched = new ArrayList<>(all.size());
        List<Need> changed = new ArrayList<>();
        for (Need need : all) {
            if (!need.quantity().readsAny(operator.changed)) {
                untouched.add(need);
            } else if (!need.isPromisedBy(operator)) {
                Need earlier = before(need, operator);
                if (earlier == null || (earlier.isSettled() && !present.meets(earlier))) {
                    return null;
                }
                if (!earlier.isSettled()) {
                    changed.add(earlier);
                }
            }
        }
        Needs needs = new Needs(untouched);
        for (int i = 0; i < changed.size() && needs != null; i++) {
            Need possible = narrowed.apply(changed.get(i));
            needs = possible == null ? null : needs.and(possible);
        }
        return needs;
    }

    private static @Nullable Need before(Need need, Operator operator) {
        Need earlier = need;
        for (int input : need.quantity().inputs) {
            Change change = operator.changes.get(input);
            if (change != null && need.dependsOn(input)) {
                if (change.kind() == Change.Kind.FORGET) {
                    return null;
                }
                earlier = earlier.before(change);
            }
        }
        return earlier;
    }

    boolean holdIn(Present present) {
        return all.stream().allMatch(present::meets);
    }

    /** Returns whether whatever meets these meets the others too. */
    boolean askAsMuchAs(Needs others) {
        for (Need theirs : others.all) {
            boolean covered = false;
            for (int i = 0; i < all.size() && !covered; i++) {
                covered = all.get(i).isAbout(theirs) && all.get(i).allowed().isWithin(theirs.allowed());
            }
            if (!covered) {
                return false;
            }
        }
        return true;
    }

    /** Returns bits of which those of any needs that ask no more are a subset: a quick first test. */
    long signature() {
        long bits = 0;
        for (Need need : all) {
            bits |= 1L << need.quantity().id;
        }
        return bits;
    }
}
