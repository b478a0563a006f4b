package dev.ponder.plan;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Task;
import dev.ponder.program.Comparison;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The predicted state, worked forward in the plainest way. It shares no code with the planner. Every
 * constant in a test domain is a whole number, so it needs no slack.
 *
 * @param values the inputs whose value is known
 * @param promises what posts have said of the others
 */
record ReferenceState(Catalog catalog, boolean hasTarget, Map<String, Value> values, Set<InputCondition> promises) {
    static ReferenceState of(Catalog catalog, Situation situation) {
        boolean hasTarget = !situation.targets().isEmpty();
        Map<String, Value> values = new HashMap<>();
        for (Input input : catalog.design().inputs()) {
            State state = input.belongsToTarget() && hasTarget
                    ? situation.targets().get(0).state()
                    : situation.state();
            values.put(
                    input.name(), input.interpret(state.get(input.stateName())).value());
        }
        values.values().removeIf(Value.UNKNOWN::equals);
        return new ReferenceState(catalog, hasTarget, values, Set.of());
    }

    boolean holds(Condition written) {
        InputCondition condition = (InputCondition) written;
        if (!hasTarget && condition.expression().inputs().stream().anyMatch(Input::belongsToTarget)) {
            return false;
        }
        Value known = read(condition.expression());
        if (known != null && meets(known, condition)) {
            return true;
        }
        List<InputCondition> promised = promises.stream()
                .filter(promise -> sameValue(promise.expression(), condition.expression()))
                .toList();
        return !promised.isEmpty() && possibilities(promised, condition).allMatch(value -> meets(value, condition));
    }

    /** Returns the state once the task has ended. Posts that contradict each other promise nothing. */
    ReferenceState after(Task task) {
        ReferenceState next = new ReferenceState(catalog, hasTarget, new HashMap<>(values), new HashSet<>(promises));
        effects(task).forEach(next::apply);
        List<InputCondition> posts = promising(task);
        posts.forEach(post -> next.forget(post.expression().input()));
        for (InputCondition post : posts) {
            List<InputCondition> together = posts.stream()
                    .filter(other -> sameValue(other.expression(), post.expression()))
                    .toList();
            if (possibilities(together, post).findAny().isEmpty()) {
                continue;
            }
            if (post.op() == Comparison.EQUAL && post.expression().measure() == null) {
                next.values.put(post.expression().input(), post.value());
            } else {
                next.promises.add(post);
            }
        }
        next.promises.removeIf(promise -> promise.expression().measure() == null
                && next.values.containsKey(promise.expression().input()));
        return next;
    }

    /** Returns whether all that it knows of numbers lies this near to 0. */
    boolean isWithin(double bound) {
        return Stream.concat(values.values().stream(), promises.stream().map(InputCondition::value))
                .noneMatch(value -> value instanceof Value.Scalar scalar && Math.abs(scalar.number()) > bound);
    }

    /** Returns the inputs that the end of a task changes; unless asked, not those that it only adds to. */
    Set<String> changedBy(Task task, boolean addedTo) {
        return Stream.concat(
                        effects(task)
                                .filter(effect -> addedTo || !effect.adds())
                                .map(InputEffect::input),
                        promising(task).stream().map(post -> post.expression().input()))
                .collect(Collectors.toSet());
    }

    /** Returns the inputs whose last change is the reason that a condition holds. */
    List<String> groundsOf(Condition written) {
        InputCondition condition = (InputCondition) written;
        Value known = read(condition.expression());
        return known != null && meets(known, condition)
                ? condition.expression().inputs()
                : promises.stream()
                        .map(InputCondition::expression)
                        .filter(expression -> sameValue(expression, condition.expression()))
                        .map(InputExpression::input)
                        .toList();
    }

    private List<InputCondition> promising(Task task) {
        return task.rules().post().stream()
                .map(InputCondition.class::cast)
                .filter(post -> catalog.input(post.expression().input()).type() != InputType.PREDICATE)
                .filter(post -> effects(task)
                        .noneMatch(effect ->
                                effect.input().equals(post.expression().input())))
                .toList();
    }

    private void apply(InputEffect effect) {
        if (!effect.adds()) {
            forget(effect.input());
            values.put(effect.input(), effect.value());
            return;
        }
        UnaryOperator<Value> shift = value -> new Value.Scalar(number(value) + number(effect.value()));
        values.computeIfPresent(effect.input(), (name, value) -> shift.apply(value));
        List<InputCondition> stale = promises.stream()
                .filter(promise -> promise.expression().input().equals(effect.input()))
                .toList();
        stale.forEach(promises::remove);
        stale.forEach(promise -> promises.add(promise.withValue(shift.apply(promise.value()))));
    }

    private void forget(String input) {
        values.remove(input);
        promises.removeIf(promise -> promise.expression().inputs().contains(input));
    }

    private Value read(InputExpression expression) {
        Value value = values.get(expression.input());
        if (expression.measure() == null) {
            return value;
        }
        Value other = expression.to() instanceof Value.Word name ? values.get(name.text()) : expression.to();
        return value instanceof Value.Vector a && other instanceof Value.Vector b
                ? new Value.Scalar(Math.hypot(
                        a.components().get(0) - b.components().get(0),
                        a.components().get(1) - b.components().get(1)))
                : null;
    }

    /** Returns values that meet the promises: enough of them to include one that fails the question, if any does. */
    private Stream<Value> possibilities(List<InputCondition> promised, InputCondition question) {
        Input input = catalog.input(question.expression().input());
        Stream<Value> named =
                Stream.concat(promised.stream(), Stream.of(question)).map(InputCondition::value);
        Stream<Value> candidates;
        if (question.value() instanceof Value.Scalar) {
            candidates = named.map(ReferenceState::number)
                    .flatMap(at -> Stream.of(at - 0.25, at, at + 0.25))
                    .filter(at -> at >= 0 || question.expression().measure() == null)
                    .map(Value.Scalar::new);
        } else if (input.type() == InputType.VECTOR) {
            candidates = Stream.concat(named, Stream.of(Value.Vector.of(0.25, 0.25)));
        } else if (input.type() == InputType.CHOICE) {
            candidates = input.options().stream().map(Value.Word::new);
        } else {
            candidates = Stream.of(new Value.Flag(true), new Value.Flag(false));
        }
        return candidates.filter(value -> promised.stream().allMatch(promise -> meets(value, promise)));
    }

    private static boolean sameValue(InputExpression a, InputExpression b) {
        return a.equals(b) || (new Value.Word(a.input()).equals(b.to()) && new Value.Word(b.input()).equals(a.to()));
    }

    private static boolean meets(Value value, InputCondition condition) {
        Value wanted = condition.value();
        return switch (condition.op()) {
            case EQUAL -> value.equals(wanted);
            case UNEQUAL -> !value.equals(wanted);
            case BELOW -> number(value) < number(wanted);
            case AT_MOST -> number(value) <= number(wanted);
            case AT_LEAST -> number(value) >= number(wanted);
            case ABOVE -> number(value) > number(wanted);
        };
    }

    private static double number(Value value) {
        return ((Value.Scalar) value).number();
    }

    private static Stream<InputEffect> effects(Task task) {
        return task.rules().effects().stream().map(InputEffect.class::cast);
    }
}
