package dev.ponder.former.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Contract;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.design.Limits;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Reading;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.former.score.Scorer;
import dev.ponder.program.Comparison;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a design's tasks into operators. A task with errors, or in a loop, becomes a broken one. */
final class OperatorCompiler {
    private final Scorer scorer;
    private final Catalog catalog;
    private final Set<Integer> faulty;
    private final Map<Object, Quantity> quantities = new HashMap<>();
    private final Map<Integer, Operator> compiled = new HashMap<>();
    private final Set<Integer> open = new HashSet<>();

    private OperatorCompiler(Scorer scorer) {
        this.scorer = scorer;
        catalog = scorer.catalog();
        faulty = scorer.check().errors().stream()
                .map(Problem::place)
                .filter(place -> place.section() == Section.TASK && place.path().isEmpty())
                .map(Place::index)
                .collect(Collectors.toSet());
    }

    static List<Operator> compile(Scorer scorer) {
        OperatorCompiler compiler = new OperatorCompiler(scorer);
        return IntStream.range(0, scorer.design().tasks().size())
                .mapToObj(compiler::operator)
                .toList();
    }

    private Operator operator(int index) {
        Task task = catalog.design().tasks().get(index);
        Operator known = compiled.get(index);
        if (known != null) {
            return known;
        }
        if (faulty.contains(index) || open.size() > Limits.DEPTH || !open.add(index)) {
            return new Operator(index, task, Operator.Terms.NONE, List.of(), true);
        }
        List<Operator.Part> parts = task.method().calls().stream()
                .map(call -> new Operator.Part(operator(catalog.indexOf(Section.TASK, call.task())), call.args()))
                .toList();
        open.remove(index);
        Operator operator = new Operator(index, task, terms(index, task), parts, false);
        compiled.put(index, operator);
        return operator;
    }

    private Operator.Terms terms(int index, Task task) {
        Contract contract = task.contract();
        Function<List<Condition>, List<Check>> compile = conditions -> conditions.stream()
                .map(condition -> check(index, task, condition))
                .toList();
        List<Check> post = compile.apply(contract.post());
        Map<Integer, Change> changes = new LinkedHashMap<>();
        for (Effect effect : contract.effects()) {
            Input input = requireNonNull(catalog.input(effect.input()));
            changes.merge(
                    position(input),
                    new Change(
                            position(input),
                            effect.adds() ? Change.Kind.ADD : Change.Kind.SET,
                            numbers(input, effect.value())),
                    Change::then);
        }
        List<Check> promising = post.stream()
                .filter(check -> !check.isPredicate() && !changes.containsKey(position(check)))
                .toList();
        Map<Quantity, Allowed> promises = new HashMap<>();
        Set<Integer> disputed = new HashSet<>();
        for (Check check : promising) {
            Reading reading = check.condition().reading();
            promises.merge(check.quantity, check.allowed, Allowed::and);
            if (check.condition().op() == Comparison.EQUAL && reading.measure() == null && reading.period() == null) {
                Change set = new Change(
                        position(check),
                        Change.Kind.SET,
                        numbers(
                                requireNonNull(catalog.input(reading.input())),
                                check.condition().value()));
                if (!set.equals(changes.computeIfAbsent(position(check), unused -> set))) {
                    disputed.add(position(check));
                }
            }
        }
        for (Check check : promising) {
            // Promises that contradict each other imply anything, so they must count for nothing.
            boolean contradictory = requireNonNull(promises.get(check.quantity)).isEmpty();
            if (contradictory || disputed.contains(position(check)) || !changes.containsKey(position(check))) {
                changes.put(position(check), new Change(position(check), Change.Kind.FORGET, List.of()));
            }
        }
        promises.entrySet()
                .removeIf(promise -> promise.getValue().isEmpty()
                        || (promise.getKey().isWholeVector() && disputed.contains(promise.getKey().inputs[0])));
        return new Operator.Terms(
                compile.apply(contract.pre()), compile.apply(contract.during()), post, changes, promises);
    }

    private Check check(int index, Task task, Condition written) {
        Input input = requireNonNull(catalog.input(written.reading().input()));
        Reading reading = written.reading().withInput(input.name());
        Input compared = reading.asInput(input);
        Value value = compared.interpret(written.value()).value();
        Value.Vector vector = value instanceof Value.Vector whole ? whole : null;
        Quantity quantity = quantities.computeIfAbsent(
                Quantity.keyOf(reading, vector), key -> new Quantity(quantities.size(), reading, vector, scorer));
        Allowed allowed = switch (compared.type()) {
            case NUMBER -> Interval.of(written.op(), ((Value.Scalar) value).number());
            case VECTOR -> Options.of(written.op(), 1, 2);
            case BOOLEAN, PREDICATE, CHOICE ->
                Options.of(
                        written.op(),
                        compared.tableOptions().indexOf(value.text()),
                        compared.tableOptions().size());
        };
        return new Check(
                index,
                task.name(),
                new Condition(reading, written.op(), value),
                input.type() == InputType.PREDICATE,
                quantity,
                allowed);
    }

    private List<Double> numbers(Input input, Value written) {
        Value value = input.interpret(written).value();
        if (value instanceof Value.Vector vector) {
            return vector.components();
        }
        return List.of(
                value instanceof Value.Scalar scalar
                        ? scalar.number()
                        : (double) input.tableOptions().indexOf(value.text()));
    }

    private int position(Input input) {
        return catalog.indexOf(Section.INPUT, input.name());
    }

    private int position(Check check) {
        return catalog.indexOf(Section.INPUT, check.condition().reading().input());
    }
}
