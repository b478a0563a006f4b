package dev.ponder.former.plan;

import dev.ponder.former.score.Scorer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Works out how a goal is reached. It holds no state of any search, so agents and threads share one. */
public final class Planner {
    private final Scorer scorer;
    private final List<Operator> operators;
    private final List<Operator> helpers;
    private final Map<Integer, Scope> scopes = new ConcurrentHashMap<>();

    public Planner(Scorer scorer) {
        this.scorer = scorer;
        operators = OperatorCompiler.compile(scorer);

        helpers = operators.stream()
                .filter(operator -> !operator.broken && scorer.catalog().isHelper(operator.task()))
                .toList();
    }

    /** Says in words where a search gives up. */
    public static String limits() {
        return String.format(
                Locale.ROOT,
                "%d steps, %,d tasks or %,d nodes",
                Search.MOST_STEPS,
                Search.MOST_TASKS,
                Search.MOST_NODES);
    }

    public Scorer scorer() {
        return scorer;
    }

    public Operator operator(int task) {
        return operators.get(task);
    }

    /** Returns every task that a plan for this goal could hold, helpers included. */
    public Set<Operator> tasksFor(int goal) {
        return Collections.unmodifiableSet(scope(goal).tasks);
    }

    public Plan plan(Request request) {
        Question question = new Question(
                request, scope(request.goal()), new Present(scorer, request.own(), request.target()), operators);
        OptionOrder order = new OptionOrder(question);
        Search.Outcome outcome = order.solve();
        if (outcome.trail() == null) {
            return new Plan(
                    outcome.failure(),
                    List.of(),
                    0,
                    request.explain() && !outcome.gaveUp()
                            ? new Blame(question).of(operator(request.goal()), Map.of())
                            : List.of());
        }
        List<PlanNode> nodes = TreeBuilder.build(question, order, outcome.trail());
        double[] costs = nodes.stream()
                .flatMap(PlanNode::steps)
                .mapToDouble(step -> operator(step.task()).leastCost)
                .toArray();
        return new Plan(
                costs.length == 0 ? Result.SATISFIED : Result.PLAN,
                nodes,
                Arrays.stream(costs).sum(),
                List.of());
    }

    private Scope scope(int goal) {
        return scopes.computeIfAbsent(goal, unused -> new Scope(operator(goal), helpers));
    }
}
