package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.design.TypedFormula;
import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.InputType;
import dev.ponder.program.Op;
import dev.ponder.program.Postcondition;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compiles the conditions and costs of sound tasks, and works out from their effects and posts what the planner predicts. */
final class RuleCompiler {
    /** What an effect or a post changes. */
    private record Subject(CompiledInput input, boolean ofGoalTarget) {
        Subject {
            ofGoalTarget &= input.ofTarget();
        }
    }

    /** What each of the {@link #conditions} was written as. */
    final List<Condition> sources = new ArrayList<>();

    private final Catalog catalog;
    private final ExpressionCompiler expressions;
    private final Map<ConditionPart, CompiledCondition> conditions = new LinkedHashMap<>();

    RuleCompiler(Catalog catalog, ExpressionCompiler expressions) {
        this.catalog = catalog;
        this.expressions = expressions;
    }

    CompiledCondition[] conditions() {
        return conditions.values().toArray(CompiledCondition[]::new);
    }

    /** Returns a constant only if that is a sound cost. */
    Expression cost(TaskBody body) {
        String text = body.costFormula();
        if (text == null || body.kind() != TaskKind.SIMPLE) {
            return expressions.constant(body.cost());
        }
        TypedFormula formula = catalog.formula(PlacedFormula.Role.COST, text);
        Expression cost = expressions.folded(
                expressions.compile(formula, formula.formula().root()));
        return cost.op() == Op.CONSTANT && Double.isFinite(cost.constant()[0])
                ? expressions.constant(Math.max(CompiledTask.MIN_COST, cost.constant()[0]))
                : expressions.newCached(cost);
    }

    /** Returns the condition that a cost is known and finite, or null for a constant. */
    @Nullable
    CompiledCondition finite(Expression cost, TaskBody body) {
        if (cost.op() == Op.CONSTANT) {
            return null;
        }
        Expression size = expressions.newCached(expressions.apply(Op.ABS, cost));
        Condition source = new FormulaCondition(requireNonNull(body.costFormula()));
        return compile(
                new ConditionPart(size, false, Comparison.BELOW, Double.POSITIVE_INFINITY, null, source),
                "a known and finite cost");
    }

    CompiledTask.Rules compile(TaskRules rules, @Nullable CompiledCondition finiteCost) {
        CompiledCondition[] pre = compile(parts(rules.pre()));
        CompiledCondition[] invariants = compile(parts(rules.invariants()));
        List<ConditionPart> posts = parts(rules.post());
        CompiledCondition[] post = compile(posts);
        List<CompiledEffect> effects = effects(rules.effects());

        Map<Subject, List<CompiledCondition>> bySubject = new LinkedHashMap<>();
        for (int i = 0; i < post.length; i++) {
            CompiledInput input = posts.get(i).subject();
            if (input != null && input.type() != InputType.PREDICATE) {
                bySubject
                        .computeIfAbsent(new Subject(input, post[i].ofGoalTarget()), unused -> new ArrayList<>())
                        .add(post[i]);
            }
        }
        effects.forEach(effect -> bySubject.remove(subjectOf(effect)));

        // Posts that contradict each other would imply anything, so they count for nothing.
        Set<CompiledCondition> promised = new LinkedHashSet<>();
        bySubject.values().forEach(promised::addAll);
        Contradiction.among(promised).forEach(clash -> clash.conditions().forEach(promised::remove));
        Map<List<Object>, Postcondition> promises = new LinkedHashMap<>();
        promised.stream()
                .collect(Collectors.groupingBy(RuleCompiler::valueOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((value, said) -> promises.put(
                        value, new Postcondition(said.get(0).value(), said.toArray(CompiledCondition[]::new))));
        bySubject.forEach((subject, said) -> effects.add(new CompiledEffect(
                subject.input(),
                subject.ofGoalTarget(),
                false,
                expressions.constant(known(subject.input(), said, promises)))));
        return new CompiledTask.Rules(
                pre,
                invariants,
                post,
                finiteCost,
                effects.toArray(CompiledEffect[]::new),
                promises.values().toArray(Postcondition[]::new));
    }

    private static List<Object> valueOf(CompiledCondition condition) {
        return List.of(condition.value(), condition.ofGoalTarget());
    }

    private static Subject subjectOf(CompiledEffect effect) {
        return new Subject(effect.input(), effect.ofGoalTarget());
    }

    /** Returns the value that posts give an input, and takes out the promise which that replaces; NaN if they give none. */
    private static double[] known(
            CompiledInput subject, List<CompiledCondition> posts, Map<List<Object>, Postcondition> promises) {
        for (CompiledCondition post : posts) {
            Postcondition promise = promises.get(valueOf(post));
            if (promise == null || Contradiction.compared(post).input() == null) {
                continue;
            }
            double[] allowed = post.op() == Comparison.EQUAL
                    ? new double[] {post.constant()}
                    : IntStream.range(0, subject.valueCount())
                            .filter(promise::allows)
                            .asDoubleStream()
                            .toArray();
            if (allowed.length == 1) {
                promises.remove(valueOf(post));
                return subject.width() > 1 ? post.value().operands()[1].constant() : allowed;
            }
        }
        return InputCompiler.unknown(subject.width());
    }

    /** Makes one effect of all those on an input, unless a formula could see them one at a time. */
    private List<CompiledEffect> effects(List<Effect> written) {
        List<CompiledEffect> effects = new ArrayList<>();
        written.forEach(effect -> effects.add(EffectCompiler.compile(catalog, expressions, effect)));
        if (!effects.stream().allMatch(effect -> effect.isConstant() && !effect.ofGoalTarget())) {
            return effects;
        }
        Map<Subject, CompiledEffect> merged = new LinkedHashMap<>();
        effects.forEach(effect -> merged.merge(subjectOf(effect), effect, this::inTurn));
        return new ArrayList<>(merged.values());
    }

    private CompiledEffect inTurn(CompiledEffect first, CompiledEffect next) {
        double sum = first.value().constant()[0] + next.value().constant()[0];
        return next.adds() ? new CompiledEffect(first.input(), false, first.adds(), expressions.constant(sum)) : next;
    }

    private List<ConditionPart> parts(List<Condition> written) {
        return written.stream()
                .flatMap(condition -> ConditionSplitter.split(catalog, expressions, condition).stream())
                .toList();
    }

    private CompiledCondition[] compile(List<ConditionPart> parts) {
        return parts.stream().map(part -> compile(part, part.source().label())).toArray(CompiledCondition[]::new);
    }

    private CompiledCondition compile(ConditionPart part, String label) {
        return conditions.computeIfAbsent(part, unused -> {
            sources.add(part.source());
            return new CompiledCondition(
                    conditions.size(), part.value(), part.ofGoalTarget(), part.op(), part.constant(), label);
        });
    }
}
