package dev.ponder.plan;

import static java.util.stream.Collectors.joining;

import dev.ponder.Dice;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.plan.MarketRules.Change;
import dev.ponder.plan.MarketRules.Rule;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small seeded design with formulas, picks, costs and a cooldown, and a situation for it. The last task is the goal. */
public final class RandomMarket {
    private static final List<String> KINDS = List.of("tree", "shop");

    /** A pick scores a target by its price. */
    record Picking(String kind, int most, boolean claims) {}

    /** {@code arrives} is whether it has the post that the character is near its target. */
    record Job(
            int index,
            TaskKind kind,
            List<Job> children,
            boolean helper,
            Picking pick,
            List<Rule> pre,
            List<Rule> invariants,
            List<Change> effects,
            boolean arrives,
            Rule cost) {
        boolean usesTarget() {
            return arrives
                    || Stream.of(
                                    pre.stream(),
                                    invariants.stream(),
                                    effects.stream().map(Change::rule),
                                    Stream.of(cost))
                            .flatMap(rules -> rules)
                            .anyMatch(Rule::usesTarget)
                    || children.stream().anyMatch(child -> child.pick == null && child.usesTarget());
        }
    }

    final List<Job> jobs = new ArrayList<>();
    final Map<String, Double> values = new HashMap<>();
    final List<String> kinds = new ArrayList<>();
    final BitSet taken = new BitSet();
    final int goalTarget;

    /** The task that is cooling down, or -1. */
    final int cooling;

    private final Dice dice;

    public RandomMarket(long seed) {
        dice = new Dice(seed);
        for (int target = dice.between(2, 4) - 1; target >= 0; target--) {
            kinds.add(dice.pick(KINDS));
            taken.set(target, dice.oneIn(8));
            values.put("price@" + target, (double) dice.between(0, 3));
            values.put("stock@" + target, (double) dice.between(0, 2));
            values.put("open@" + target, dice.oneIn(3) ? 1.0 : 0);
            values.put("position@" + target, 2.0 * dice.between(0, 4));
        }
        values.putAll(Map.of(
                "gold",
                (double) dice.between(0, 2),
                "wood",
                (double) dice.between(0, 1),
                "axe",
                0.0,
                "position",
                0.0,
                MarketRules.PROMISED,
                -1.0));
        goalTarget = dice.oneIn(4) ? -1 : 0;
        boolean promises = dice.oneIn(3);
        jobs.add(new Job(
                0,
                TaskKind.SIMPLE,
                List.of(),
                true,
                null,
                List.of(),
                List.of(),
                promises ? List.of() : List.of(MarketRules.walk()),
                promises,
                MarketRules.cost(dice)));
        for (int left = dice.between(2, 5); left > 0; left--) {
            jobs.add(job(false));
        }
        jobs.add(job(true));
        cooling = dice.oneIn(6) ? dice.between(0, jobs.size() - 2) : -1;
    }

    Job goal() {
        return jobs.get(jobs.size() - 1);
    }

    /** Returns the targets that a pick may take, best first. */
    List<Integer> candidates(Picking pick) {
        return IntStream.range(0, kinds.size())
                .filter(i -> kinds.get(i).equals(pick.kind)
                        && values.get("price@" + i) > 0
                        && !(pick.claims && taken.get(i)))
                .boxed()
                .sorted(Comparator.comparing(i -> -values.get("price@" + i)))
                .limit(pick.most)
                .toList();
    }

    public Design design() {
        return DesignJson.read(new JsonText("market", toString()).value());
    }

    PlanningProblem problem(CompiledDesign design) {
        Blackboard own = Blackboard.ofAgent(design);
        Stream.of("gold", "wood").forEach(name -> own.set(design.input(name), values.get(name)));
        for (int i = 0; i < kinds.size(); i++) {
            Blackboard target = own.newTarget(design, "" + i, kinds.get(i));
            for (String name : List.of("price", "stock", "open", "position")) {
                target.set(design.input("target." + name).slot(), values.get(name + "@" + i));
            }
            target.setTaken(taken.get(i));
            own.add(target);
        }
        PlanningProblem problem = new PlanningProblem()
                .reset(goal().index, own, goalTarget < 0 ? null : own.targets().get(goalTarget));
        problem.cooling.set(Math.max(0, cooling), cooling >= 0);
        return problem;
    }

    @Override
    public String toString() {
        return jobs.stream().map(this::json).collect(joining(",\n", """
                {"format": 2, "inputs": [
                  {"name": "gold", "type": "number"}, {"name": "wood", "type": "number"}, {"name": "axe", "type": "boolean"},
                  {"name": "position", "type": "vector", "size": 2}, {"name": "target.position", "type": "vector", "size": 2},
                  {"name": "target.price", "type": "number"}, {"name": "target.stock", "type": "number"}, {"name": "target.open", "type": "boolean"}],
                 "tasks": [
                """, "]}"));
    }

    private Job job(boolean goal) {
        TaskKind kind = dice.oneIn(goal ? 3 : 1) && !dice.oneIn(5)
                ? TaskKind.SIMPLE
                : dice.oneIn(3) ? TaskKind.ABSTRACT : TaskKind.COMPOUND;
        boolean simple = kind == TaskKind.SIMPLE;
        boolean picks = !goal && dice.oneIn(2);
        return new Job(
                jobs.size(),
                kind,
                simple ? List.of() : dice.several(1, 3, () -> dice.pick(jobs)),
                !goal && !dice.oneIn(6),
                picks ? new Picking(dice.pick(kinds), dice.between(1, 3), dice.oneIn(3)) : null,
                dice.several(
                        goal && simple ? 1 : 0,
                        simple ? 2 : 1,
                        () -> picks && dice.oneIn(2) ? MarketRules.near() : condition()),
                dice.oneIn(12) ? List.of(MarketRules.condition(dice)) : List.of(),
                dice.several(simple ? 1 : 0, simple ? 3 : 1, () -> MarketRules.effect(dice)),
                false,
                simple ? MarketRules.cost(dice) : new Rule("1", it -> 0));
    }

    /** It prefers one on what an earlier task changes, so that many designs have a plan with helpers. */
    private Rule condition() {
        Set<String> changed = jobs.stream()
                .flatMap(job -> job.effects.stream())
                .map(Change::input)
                .collect(Collectors.toSet());
        Rule first = MarketRules.condition(dice);
        return Stream.of(first, MarketRules.condition(dice), MarketRules.condition(dice))
                .filter(rule -> Stream.of(rule.reads()).anyMatch(changed::contains))
                .findFirst()
                .orElse(first);
    }

    private String json(Job job) {
        StringJoiner keys = new StringJoiner(", ", "  {", "}");
        keys.add("\"name\": \"T%s\", \"kind\": \"%s\", \"helper\": %s"
                .formatted(job.index, job.kind.word(), job.helper));
        keys.add(
                job != goal()
                        ? "\"cooldown\": 1"
                        : goalTarget < 0 ? "\"score\": {}" : "\"score\": {}, \"targets\": \"*\"");
        if (job.pick != null) {
            keys.add("""
                    "pick": {"targets": "%s", "most": %s, "claim": %s, "score": {"of": [{"input": "target.price", "curve": {"type": "linear", "from": 0, "to": 9}}]}}\
                    """.formatted(job.pick.kind, job.pick.most, job.pick.claims));
        }
        keys.add(
                job.kind == TaskKind.SIMPLE
                        ? "\"cost\": \"" + job.cost.text() + "\""
                        : list(
                                job.kind == TaskKind.ABSTRACT ? "options" : "steps",
                                job.children.stream().map(child -> "T" + child.index)));
        keys.add(list("pre", job.pre.stream().map(Rule::text)));
        keys.add(list("while", job.invariants.stream().map(Rule::text)));
        keys.add(list("post", Stream.of(MarketRules.NEAR).filter(unused -> job.arrives)));
        return keys.add(list(
                        "effects",
                        job.effects.stream().map(effect -> effect.rule().text())))
                .toString();
    }

    private static String list(String key, Stream<String> texts) {
        return texts.map(text -> '"' + text + '"').collect(joining(", ", '"' + key + "\": [", "]"));
    }
}
