package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Appeal;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Profile;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.InputType;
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
import org.jspecify.annotations.Nullable;

/** Turns goals and their members into terms, and lists each profile's goals. */
final class GoalCompiler {
    /** A game's predicate may cast a ray or find a path. */
    private static final int PREDICATE_COST = 100;

    /** A term, and roughly how dear it is to score. */
    private record Costed(Term term, int cost) {}

    private final Catalog catalog;
    private final ExpressionCompiler expressions;
    private final @Nullable Costed[] shared;
    private final Map<String, Integer> kinds = new LinkedHashMap<>();
    private final List<CompiledGoal> goals = new ArrayList<>();

    GoalCompiler(Catalog catalog, DesignCheck check, ExpressionCompiler expressions) {
        this.catalog = catalog;
        this.expressions = expressions;
        shared = new Costed[catalog.design().shared().size()];
        List<Task> tasks = catalog.design().tasks();
        for (int i = 0; i < tasks.size(); i++) {
            Group score = tasks.get(i).score();
            if (score != null && !tasks.get(i).appeal().muted()) {
                Term.Branch group = check.brokenGoals().contains(i)
                        ? null
                        : (Term.Branch) compile(score).term();
                goals.add(goal(i, group, tasks.get(i).appeal()));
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

    private CompiledGoal goal(int task, Term.@Nullable Branch group, Appeal appeal) {
        int[] taken = appeal.targets().stream()
                .filter(kind -> !appeal.takesAnyKind())
                .mapToInt(kind -> kinds.computeIfAbsent(Names.key(kind), unused -> kinds.size()))
                .toArray();
        return new CompiledGoal(
                task,
                group,
                !appeal.targets().isEmpty(),
                taken,
                appeal.weight(),
                1,
                appeal.priority(),
                appeal.minScore(),
                appeal.momentum(),
                appeal.cooldown(),
                appeal.retry());
    }

    private Costed compile(Member member) {
        if (member instanceof Group group) {
            return group(group);
        }
        if (member instanceof Consideration consideration) {
            return consideration(consideration);
        }
        int index = catalog.indexOf(Section.SHARED, member.name());
        Costed known = shared[index];
        if (known == null) {
            known = compile(catalog.design().shared().get(index));
            shared[index] = known;
        }
        return known;
    }

    private Costed consideration(Consideration consideration) {
        Input input = requireNonNull(catalog.input(consideration.reading().input()));
        CompiledCurve curve = consideration.curveOver(input).compiled();
        int cost = switch (curve.type()) {
            case LINEAR, STEP, TABLE -> 0;
            case POWER -> 1;
            case LOGISTIC -> 2;
            case GAUSSIAN -> 3;
            default -> 4;
        };
        return new Costed(
                new Term.Leaf(expressions.compile(consideration.reading()), curve),
                input.type() == InputType.PREDICATE ? PREDICATE_COST : cost);
    }

    private Costed group(Group group) {
        List<Member> written = group.members();
        Costed[] members = new Costed[written.size()];
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < members.length; i++) {
            if (!catalog.isLeftOut(written.get(i))) {
                members[i] = compile(written.get(i));
                order.add(i);
            }
        }
        order.sort(Comparator.comparingInt(i -> members[i].cost()));
        Term[] terms = new Term[order.size()];
        double[] weights = new double[terms.length];
        int[] positions = new int[terms.length];
        for (int i = 0; i < terms.length; i++) {
            positions[i] = order.get(i);
            terms[i] = members[positions[i]].term();
            weights[i] = written.get(positions[i]).weight();
        }
        return new Costed(
                new Term.Branch(group.combiner(), terms, weights, positions),
                terms.length == 0 ? 0 : members[positions[terms.length - 1]].cost() + 1);
    }
}
