package dev.ponder.design;

import static dev.ponder.program.CompiledDesign.MAX_CONSIDERATIONS;
import static dev.ponder.program.CompiledDesign.MAX_DEPTH;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks goals, picks and shared considerations, and finds the tasks that cannot be scored. */
final class ScoringCheck {
    /**
     * A summary of a member with every use of a shared entry expanded.
     *
     * @param targetInput one of the target's inputs that it reads
     */
    private record Summary(int depth, long leaves, @Nullable String targetInput, boolean valid) {
        static final Summary INVALID = new Summary(0, 0, null, false);
        static final Summary PAST_LIMIT = new Summary(MAX_DEPTH, 0, null, false);
    }

    private static final String TOO_MANY =
            "there are too many considerations once every use is counted out: the limit is 1,000,000";

    private final Catalog catalog;
    private final Map<Integer, Summary> sharedSummaries = new HashMap<>();

    ScoringCheck(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Checks the shared entries, and the tasks at those positions. */
    Set<Integer> brokenGoals(IntStream tasks, ProblemCollector collector) {
        checkShared(catalog.design().shared(), collector);
        Set<Integer> broken = new HashSet<>();
        long leaves = 0;
        for (int i : tasks.toArray()) {
            Task task = catalog.design().tasks().get(i);
            ProblemCollector here =
                    collector.at(new Place(Section.TASK, i), task.settings().muted() && task.pick() == null);
            boolean valid = check(task.settings(), here);
            Group score = task.group();
            if (score == null) {
                continue;
            }
            Summary summary = checkEntry(score, here);
            if (summary.targetInput() != null && task.isGoal() && task.targets().isEmpty()) {
                reportTargetReads(score, here);
                valid = false;
            }
            long counted = here.muted() || score.members().isEmpty() ? 0 : summary.leaves();
            boolean fits = here.require(leaves + counted <= MAX_CONSIDERATIONS, TOO_MANY);
            leaves += fits ? counted : 0;
            if (!valid || !fits || !summary.valid()) {
                broken.add(i);
            }
        }
        return broken;
    }

    private static boolean check(GoalSettings settings, ProblemCollector here) {
        int before = here.problems().size();
        here.require(settings.weight() >= 0, "weight must be 0 or more");
        here.require(settings.momentum() >= 0, "momentum must be 0 or more");
        here.require(settings.cooldown() >= 0, "cooldown must be 0 or more");
        here.require(settings.retry() >= 0, "retry must be 0 or more");
        here.require(settings.targets().stream().noneMatch(String::isBlank), "a kind of target needs a name");
        return here.problems().size() == before;
    }

    private void checkShared(List<Member> shared, ProblemCollector collector) {
        List<List<Integer>> children =
                shared.stream().map(entry -> usedBy(entry).toList()).toList();
        Set<Integer> order = new LinkedHashSet<>(
                NestingGraph.childrenFirst(children, catalog, Section.SHARED, "it contains itself", collector));
        IntStream.range(0, shared.size()).forEach(order::add);
        for (int index : order) {
            Member entry = shared.get(index);
            sharedSummaries.put(
                    index, checkEntry(entry, collector.at(new Place(Section.SHARED, index), entry.muted())));
        }
    }

    private Stream<Integer> usedBy(Member member) {
        if (catalog.isLeftOut(member)) {
            return Stream.empty();
        }
        if (member instanceof Group group) {
            return group.members().stream().flatMap(this::usedBy);
        }
        int index = member instanceof Use ? catalog.indexOf(Section.SHARED, member.name()) : -1;
        return index < 0 ? Stream.empty() : Stream.of(index);
    }

    private Summary checkEntry(Member root, ProblemCollector here) {
        Summary summary = check(root, here);
        if (summary.depth() <= MAX_DEPTH && summary.leaves() <= MAX_CONSIDERATIONS) {
            return summary;
        }
        // Only the entry that first passes a limit is reported, not the whole chain of those that use it.
        if (usedBy(root).noneMatch(used -> Summary.PAST_LIMIT.equals(sharedSummaries.get(used)))) {
            here.error(summary.depth() > MAX_DEPTH ? Group.TOO_DEEP : TOO_MANY);
        }
        return Summary.PAST_LIMIT;
    }

    private Summary check(Member member, ProblemCollector here) {
        Summary summary = member instanceof Group group ? checkMembers(group, here) : summaryOfLeaf(member);
        int before = here.problems().size();
        here.require(member.weight() > 0, "weight must be above 0");
        if (member instanceof Consideration consideration) {
            checkCurve(requireNonNullElse(consideration.curve(), Curve.IDENTITY), consideration.expression(), here);
        } else if (member instanceof Group group && group.curve() != null) {
            group.curve().mistakes().forEach(here::error);
            here.require(
                    !(group.curve().shape() instanceof Table),
                    "a table scores a choice or a boolean, but a group's score is a number");
        } else if (member instanceof Use && catalog.shared(member.name()) == null) {
            here.error(catalog.unknown(Section.SHARED, member.name()));
        }
        return here.problems().size() == before ? summary : Summary.INVALID;
    }

    private Summary checkMembers(Group group, ProblemCollector here) {
        int depth = 0;
        long leaves = 0;
        String targetInput = null;
        boolean valid = true;
        for (int i = 0; i < group.members().size(); i++) {
            boolean leftOut = catalog.isLeftOut(group.members().get(i));
            Summary summary = check(group.members().get(i), here.at(here.place().child(i), leftOut));
            if (!leftOut) {
                depth = Math.max(depth, summary.depth());
                leaves += summary.leaves();
                targetInput = targetInput != null ? targetInput : summary.targetInput();
                valid &= summary.valid();
            }
        }
        // An empty group counts as one, or doubling it at every level would never reach the limit.
        return new Summary(depth + 1, Math.max(1, leaves), targetInput, valid);
    }

    private Summary summaryOfLeaf(Member member) {
        if (member instanceof Consideration consideration) {
            List<String> inputs = consideration.expression().inputs();
            String targetInput =
                    inputs.stream().filter(Input::belongsToTarget).findFirst().orElse(null);
            return new Summary(0, 1, targetInput, inputs.stream().noneMatch(catalog.derived()::isBroken));
        }
        return sharedSummaries.getOrDefault(catalog.indexOf(Section.SHARED, member.name()), Summary.INVALID);
    }

    private void checkCurve(Curve curve, InputExpression expression, ProblemCollector here) {
        curve.mistakes().forEach(here::error);
        String error = InputExpressionCheck.mistake(catalog, expression);
        if (error != null) {
            here.error(error);
            return;
        }
        Input input = requireNonNull(catalog.input(expression.input()));
        String name = Names.quoted(input.name());
        if (input.type() == InputType.VECTOR && expression.measure() == null) {
            here.error(name + " is a vector, so it needs a measure");
        } else if (!(curve.shape() instanceof Table table)) {
            here.require(input.type() != InputType.CHOICE, name + " is a choice, so it needs a table curve");
        } else if (here.require(
                !input.type().hasRange(), "a table scores a choice or a boolean, but " + input.describe())) {
            for (Table.Entry entry : table.entries()) {
                if (Names.indexOf(input.tableOptions(), entry.option()) < 0) {
                    here.error(input.unknownOption(entry.option()));
                }
            }
        }
    }

    private void reportTargetReads(Member member, ProblemCollector here) {
        if (catalog.isLeftOut(member)) {
            return;
        }
        if (member instanceof Group group) {
            for (int i = 0; i < group.members().size(); i++) {
                reportTargetReads(group.members().get(i), here.at(here.place().child(i), false));
            }
        } else {
            String input = summaryOfLeaf(member).targetInput();
            here.require(input == null, "it reads \"" + input + "\", but the goal has no targets");
        }
    }
}
