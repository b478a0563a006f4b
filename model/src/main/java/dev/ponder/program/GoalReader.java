package dev.ponder.program;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Reads the tables of a program that score: terms, picks, goals, profiles and traits. */
final class GoalReader {
    /** A term, with its depth and its size once every shared term within it is counted out. */
    private record Sized(Term term, int depth, long size) {}

    private final FieldReader in;
    private final ExpressionReader expressions;
    private final int kinds;
    private final List<Sized> terms = new ArrayList<>();
    private long considerations;

    /** Reads the table of terms. */
    GoalReader(FieldReader in, ExpressionReader expressions, int kinds) {
        this.in = in;
        this.expressions = expressions;
        this.kinds = kinds;
        in.list(terms, () -> in.flag() ? branch() : leaf());
    }

    CompiledGoal[] goals(List<CompiledTask> tasks) {
        considerations = 0;
        List<CompiledGoal> goals = in.list(() -> goal(tasks));
        for (int i = 1; i < goals.size(); i++) {
            in.require(goals.get(i - 1).task() < goals.get(i).task(), "goals are out of order");
        }
        return goals.toArray(new CompiledGoal[0]);
    }

    CompiledProfile profile(int index, List<CompiledTask> tasks, Supplier<Defaults> state) {
        return new CompiledProfile(
                index,
                in.text(),
                in.number(0, 1, "a variety"),
                in.flag() ? in.indices(tasks.size()) : null,
                goals(tasks),
                pickScores(tasks),
                state.get());
    }

    CompiledPick pick() {
        CompiledPick pick =
                new CompiledPick(group(), in.indices(kinds), in.below(CompiledPick.MAX_CANDIDATES + 1), in.flag());
        in.require(pick.most() > 0, "a pick has no candidates");
        return pick;
    }

    CompiledTrait trait(int tasks) {
        CompiledTrait trait = new CompiledTrait(in.text(), in.indices(tasks), new TreeMap<>());
        for (int left = in.count(12); left > 0; left--) {
            trait.multipliers().put(in.below(tasks), in.number(0, MAX_VALUE, "a multiplier"));
        }
        return trait;
    }

    private SortedMap<Integer, Term.Branch> pickScores(List<CompiledTask> tasks) {
        considerations = 0;
        SortedMap<Integer, Term.Branch> scores = new TreeMap<>();
        for (int left = in.count(8); left > 0; left--) {
            scores.put(in.below(tasks.size()), group());
        }
        return scores;
    }

    private Term.Branch group() {
        Sized score = in.oneOf(terms);
        in.require(score.term() instanceof Term.Branch, "a goal or a pick lacks its group");
        considerations += score.size();
        in.require(considerations <= CompiledDesign.MAX_CONSIDERATIONS, "there are too many considerations");
        return (Term.Branch) score.term();
    }

    private CompiledGoal goal(List<CompiledTask> tasks) {
        CompiledTask task = in.oneOf(tasks);
        in.require(task.goal(), "a goal lacks its task");
        Term.Branch score = group();
        boolean targeted = in.flag();
        return new CompiledGoal(
                task.index(),
                score,
                targeted,
                in.indices(targeted ? kinds : 0),
                in.flag(),
                in.number(0, MAX_VALUE, "a weight"),
                in.number(0, MAX_VALUE, "a multiplier"),
                in.integer(),
                in.number(-MAX_VALUE, MAX_VALUE, "a minScore"),
                in.number(0, MAX_VALUE, "a momentum"),
                in.number(0, MAX_VALUE, "a cooldown"),
                in.number(0, MAX_VALUE, "a retry"));
    }

    private Sized leaf() {
        return new Sized(new Term.Leaf(expressions.scalar(), curve()), 0, 1);
    }

    private Sized branch() {
        Combiner combiner = in.oneOf(Combiner.values());
        CompiledMember[] members = new CompiledMember[in.count(16)];
        int depth = 0;
        long size = 0;
        for (int i = 0; i < members.length; i++) {
            Sized member = in.oneOf(terms);
            members[i] = CompiledMember.of(member.term(), in.number(MIN_VALUE, MAX_VALUE, "a weight"), in.natural());
            depth = Math.max(depth, member.depth());
            size += Math.max(1, member.size());
        }
        in.require(depth < CompiledDesign.MAX_DEPTH, "groups are nested too deep");
        in.require(size <= CompiledDesign.MAX_CONSIDERATIONS, "a group has too many considerations");
        return new Sized(new Term.Branch(combiner, members, in.flag() ? curve() : null), depth + 1, size);
    }

    private CompiledCurve curve() {
        CompiledCurve curve = new CompiledCurve(
                in.oneOf(CurveType.values()), in.number(0, 1, "a score"), in.number(0, 1, "a score"), in.numbers());
        double[] p = curve.parameters();
        in.require(
                switch (curve.type()) {
                            case STEP -> p.length == 1;
                            case LINEAR -> p.length == 2;
                            case POWER -> p.length == 3 && p[2] > 0;
                            case LOGISTIC -> p.length == 2 && p[1] != 0;
                            case GAUSSIAN, DECAY -> p.length == 2 && p[1] > 0;
                            case POINTS -> p.length >= 3 && p.length % 2 == 1;
                            case TABLE -> p.length >= 1;
                            case IAUS -> p.length == 7 && p[6] >= 0 && p[6] < 6 && p[6] == (int) p[6];
                        }
                        && Arrays.stream(p).allMatch(Double::isFinite),
                "parameters do not suit their curve");
        return curve;
    }
}
