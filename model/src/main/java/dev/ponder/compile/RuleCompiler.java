package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.TaskRules;
import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.InputType;
import dev.ponder.program.Op;
import dev.ponder.program.Postcondition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compiles the conditions of sound tasks, and works out from their effects and posts what the planner predicts. */
final class RuleCompiler {
    private final Catalog catalog;
    private final ExpressionCompiler expressions;
    private final Map<List<Object>, CompiledCondition> conditions = new LinkedHashMap<>();

    RuleCompiler(Catalog catalog, ExpressionCompiler expressions) {
        this.catalog = catalog;
        this.expressions = expressions;
    }

    CompiledCondition[] conditions() {
        return conditions.values().toArray(CompiledCondition[]::new);
    }

    CompiledTask.Rules compile(TaskRules rules) {
        CompiledCondition[] pre = compile(rules.pre());
        CompiledCondition[] during = compile(rules.during());
        CompiledCondition[] post = compile(rules.post());
        Map<CompiledInput, CompiledEffect> effects = new LinkedHashMap<>();
        for (Effect effect : rules.effects()) {
            CompiledInput input = expressions.input(effect.input());
            double[] numbers = InputCompiler.encode(requireNonNull(catalog.input(effect.input())), effect.value());
            effects.merge(input, effect(input, effect.adds(), numbers), this::inTurn);
        }
        Map<CompiledInput, List<CompiledCondition>> bySubject = new LinkedHashMap<>();
        for (int i = 0; i < post.length; i++) {
            CompiledInput subject =
                    expressions.input(rules.post().get(i).expression().input());
            boolean changeable = subject.type() != InputType.PREDICATE
                    && !catalog.readsDerived(rules.post().get(i).expression());
            if (changeable && !effects.containsKey(subject)) {
                bySubject.computeIfAbsent(subject, unused -> new ArrayList<>()).add(post[i]);
            }
        }
        // Posts that contradict each other would imply anything, so they count for nothing.
        Set<CompiledCondition> promised = new LinkedHashSet<>();
        bySubject.values().forEach(promised::addAll);
        Contradiction.among(promised).forEach(clash -> clash.conditions().forEach(promised::remove));
        Map<Expression, List<CompiledCondition>> byValue = promised.stream()
                .collect(Collectors.groupingBy(CompiledCondition::value, LinkedHashMap::new, Collectors.toList()));
        Map<Expression, Postcondition> promises = new LinkedHashMap<>();
        byValue.forEach(
                (value, said) -> promises.put(value, new Postcondition(value, said.toArray(CompiledCondition[]::new))));
        bySubject.forEach(
                (subject, posts) -> effects.put(subject, effect(subject, false, known(subject, posts, promises))));
        return new CompiledTask.Rules(
                pre,
                during,
                post,
                effects.values().toArray(CompiledEffect[]::new),
                promises.values().toArray(Postcondition[]::new));
    }

    /** Returns the value that posts give an input, and takes out the promise which that replaces; NaN if they give none. */
    private static double[] known(
            CompiledInput subject, List<CompiledCondition> posts, Map<Expression, Postcondition> promises) {
        for (CompiledCondition post : posts) {
            Postcondition promise = promises.get(post.value());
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
                promises.remove(post.value());
                return subject.width() > 1 ? post.value().operands()[1].constant() : allowed;
            }
        }
        return InputCompiler.unknown(subject.width());
    }

    private CompiledEffect effect(CompiledInput input, boolean adds, double... numbers) {
        return new CompiledEffect(input, adds, expressions.constant(numbers));
    }

    private CompiledEffect inTurn(CompiledEffect first, CompiledEffect next) {
        double sum = first.value().constant()[0] + next.value().constant()[0];
        return next.adds() ? effect(first.input(), first.adds(), sum) : next;
    }

    private CompiledCondition[] compile(List<Condition> written) {
        return written.stream().map(this::compile).toArray(CompiledCondition[]::new);
    }

    private CompiledCondition compile(Condition written) {
        Condition condition = catalog.asDeclared(written);
        InputExpression expression = condition.expression();
        double[] numbers = InputCompiler.encode(
                expression.asInput(requireNonNull(catalog.input(expression.input()))), condition.value());
        Expression read = expressions.compile(expression);
        Expression value = numbers.length == 1 ? read : expressions.apply(Op.SAME, read, expressions.constant(numbers));
        double constant = numbers.length == 1 ? numbers[0] : 1;
        String label = condition.label();
        return conditions.computeIfAbsent(
                List.of(value, condition.op(), constant, label),
                unused -> new CompiledCondition(conditions.size(), value, condition.op(), constant, label));
    }
}
