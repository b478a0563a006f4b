package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Profile;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledMember;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.Expression;
import dev.ponder.program.Term;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns goals and their members into terms, and lists each profile's goals. */
final class GoalCompiler {
    /** A game's predicate may cast a ray or find a path. */
    private static final int PREDICATE_COST = 100;

    private final Catalog catalog;
    private final ExpressionCompiler expressions;
    private final @Nullable Term[] shared;
    private final Map<String, Integer> kinds = new LinkedHashMap<>();
    private final List<CompiledGoal> goals = new ArrayList<>();

    GoalCompiler(Catalog catalog, DesignCheck check, ExpressionCompiler expressions) {
        this.catalog = catalog;
        this.expressions = expressions;
        shared = new Term[catalog.design().shared().size()];
        List<Task> tasks = catalog.design().tasks();
        for (int i = 0; i < tasks.size(); i++) {
            Group score = tasks.get(i).score();
            if (score != null && !tasks.get(i).settings().muted()) {
                Term.Branch group = check.brokenGoals().contains(i) ? null : group(score);
                goals.add(goal(i, group, tasks.get(i).settings()));
            }
        }
    }

    List<String> kinds() {
        return List.copyOf(kinds.keySet());
    }

    CompiledProfile all() {
        return new CompiledProfile("", 0, goals.toArray(CompiledGoal[]::new));
    }

    CompiledProfile profile(Profile profile) {
        Set<String> listed = profile.tasks() == null
                ? null
                : profile.tasks().stream().map(Names::key).collect(Collectors.toSet());
        Map<String, Double> multipliers = new HashMap<>();
        profile.multipliers().forEach((goal, factor) -> multipliers.put(Names.key(goal), Math.max(0, factor)));
        List<CompiledGoal> its = new ArrayList<>();
        for (CompiledGoal goal : goals) {
            String key = Names.key(catalog.design().tasks().get(goal.task()).name());
            if (listed == null || listed.contains(key)) {
                its.add(goal.withMultiplier(multipliers.getOrDefault(key, 1.0)));
            }
        }
        return new CompiledProfile(profile.name(), profile.variety(), its.toArray(CompiledGoal[]::new));
    }

    private CompiledGoal goal(int task, Term.@Nullable Branch group, GoalSettings settings) {
        int[] taken = settings.targets().stream()
                .filter(kind -> !settings.takesAnyKind())
                .mapToInt(kind -> kinds.computeIfAbsent(Names.key(kind), unused -> kinds.size()))
                .toArray();
        return new CompiledGoal(
                task,
                group,
                !settings.targets().isEmpty(),
                taken,
                settings.weight(),
                1,
                settings.priority(),
                settings.minScore(),
                settings.momentum(),
                settings.cooldown(),
                settings.retry());
    }

    private Term compile(Member member) {
        if (member instanceof Group group) {
            return group(group);
        }
        if (member instanceof Consideration consideration) {
            Input input =
                    requireNonNull(catalog.input(consideration.expression().input()));
            return new Term.Leaf(
                    expressions.compile(consideration.expression()),
                    consideration.curveOver(input).compiled());
        }
        int index = catalog.indexOf(Section.SHARED, member.name());
        Term known = shared[index];
        shared[index] =
                known != null ? known : compile(catalog.design().shared().get(index));
        return shared[index];
    }

    private Term.Branch group(Group group) {
        List<Member> written = group.members();
        CompiledMember[] members = IntStream.range(0, written.size())
                .filter(i -> !catalog.isLeftOut(written.get(i)))
                .mapToObj(i -> CompiledMember.of(
                        compile(written.get(i)), written.get(i).weight(), i))
                .sorted(Comparator.comparingInt(member -> cost(member.term())))
                .toArray(CompiledMember[]::new);
        return new Term.Branch(group.combiner(), members);
    }

    /** Returns roughly how dear a term is to score. A group goes by its dearest member, which is its last. */
    private static int cost(Term term) {
        if (term instanceof Term.Leaf leaf) {
            return leaf.value().op() == Expression.Op.PREDICATE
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
