package dev.ponder.design;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledDesign;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks the keys that say how tasks are carried out. */
final class PlanningCheck {
    private final Findings findings;
    private final Catalog catalog;

    PlanningCheck(Findings findings) {
        this.findings = findings;
        catalog = findings.catalog();
    }

    /** Returns the tasks that have errors, lead to a loop or nest too deep. */
    Set<Integer> brokenTasks() {
        List<Task> tasks = catalog.design().tasks();
        for (int i = 0; i < tasks.size(); i++) {
            Place place = new Place(Section.TASK, i);
            checkMethod(tasks.get(i).method(), place);
            checkContract(tasks.get(i).contract(), place);
        }
        int[] depths = checkNesting(tasks);
        IntStream wrong = findings.problems().stream()
                .filter(Problem::isError)
                .map(Problem::place)
                .filter(place -> place.section() == Section.TASK && place.path().isEmpty())
                .mapToInt(Place::index);
        IntStream endless =
                IntStream.range(0, depths.length).filter(i -> depths[i] == 0 || depths[i] > CompiledDesign.MAX_DEPTH);
        return IntStream.concat(wrong, endless).boxed().collect(Collectors.toSet());
    }

    private void checkMethod(Method method, Place place) {
        TaskKind kind = method.kind();
        String butIs = ", but this one is " + kind.word();
        findings.require(method.cost() > 0, place, "cost must be above 0");
        findings.require(method.attempts() >= 0, place, "attempts must be 0 or more");
        findings.require(
                kind.hasSteps() || method.steps().isEmpty(),
                place,
                "only a task of kind compound or recursive has steps" + butIs);
        findings.require(
                kind == TaskKind.ABSTRACT || method.options().isEmpty(),
                place,
                "only a task of kind abstract has options" + butIs);
        findings.require(
                kind != TaskKind.ABSTRACT || !method.options().isEmpty(), place, "an abstract task needs options");
        Method unset = Method.DEFAULT;
        if (kind != TaskKind.SIMPLE
                && (!method.action().isEmpty() || !method.args().isEmpty() || method.cost() != unset.cost())) {
            findings.add(Severity.WARNING, place, "only a simple task uses action, args and cost" + butIs);
        }
        if (kind != TaskKind.RECURSIVE && method.attempts() != unset.attempts()) {
            findings.add(Severity.WARNING, place, "only a recursive task uses attempts" + butIs);
        }
        if (kind != TaskKind.ABSTRACT && method.preempt()) {
            findings.add(Severity.WARNING, place, "only an abstract task uses preempt" + butIs);
        }
        for (Call call : method.calls()) {
            Task called = catalog.task(call.task());
            if (called == null) {
                findings.error(place, catalog.unknown(Section.TASK, call.task()));
            } else if (!call.args().isEmpty() && called.method().kind() != TaskKind.SIMPLE) {
                findings.error(
                        place, "only a simple task takes args, and " + Names.quoted(called.name()) + " is not one");
            }
        }
    }

    private void checkContract(Contract contract, Place place) {
        findings.require(contract.timeout() == null || contract.timeout() > 0, place, "timeout must be above 0");
        contract.pre().forEach(condition -> report(place, "pre", mistake(condition)));
        contract.during().forEach(condition -> report(place, "while", mistake(condition)));
        contract.post().forEach(condition -> report(place, "post", mistake(condition)));
        contract.effects().forEach(effect -> report(place, "effects", mistake(effect)));
    }

    private void report(Place place, String key, @Nullable String mistake) {
        if (mistake != null) {
            findings.error(place, key + ": " + mistake);
        }
    }

    private @Nullable String mistake(Condition condition) {
        Reading reading = condition.reading();
        String misread = ReadingCheck.mistake(catalog, reading);
        if (misread != null) {
            return misread;
        }
        Input compared = reading.asInput(requireNonNull(catalog.input(reading.input())));
        if (condition.op().needsOrder() && compared.type() != InputType.NUMBER) {
            return "%s is a %s, which takes only == and !=, not %s"
                    .formatted(
                            Names.quoted(compared.name()),
                            compared.type().word(),
                            condition.op().word());
        }
        return valueMistake(compared, condition.value());
    }

    private @Nullable String mistake(Effect effect) {
        Input input = catalog.input(effect.input());
        if (input == null) {
            return catalog.unknown(Section.INPUT, effect.input());
        }
        if (input.type() == InputType.PREDICATE) {
            return Names.quoted(input.name()) + " is a predicate, which no task can change";
        }
        if (effect.adds() && input.type() != InputType.NUMBER) {
            return "add needs a number, but " + Names.quoted(input.name()) + " is a "
                    + input.type().word();
        }
        if (effect.adds()
                && input.interpret(effect.value()).value() instanceof Value.Scalar amount
                && Double.isInfinite(amount.number())) {
            return "add needs a finite number";
        }
        return valueMistake(input, effect.value());
    }

    private static @Nullable String valueMistake(Input input, Value value) {
        Interpretation meaning = input.interpret(value);
        if (meaning.complaint() != null) {
            return meaning.complaint().message();
        }
        boolean noNumber = input.type() == InputType.NUMBER && value instanceof Value.Flag;
        return noNumber || meaning.value() instanceof Value.Unknown
                ? Names.quoted(input.name()) + " is a " + input.type().word() + ", and needs a value of that type"
                : null;
    }

    /** Returns how many levels each task has, or 0 if it leads to a loop. */
    private int[] checkNesting(List<Task> tasks) {
        List<List<Integer>> parts = tasks.stream()
                .map(task -> task.method().calls().stream()
                        .map(call -> catalog.indexOf(Section.TASK, call.task()))
                        .filter(index -> index >= 0)
                        .toList())
                .toList();
        Containment containment = new Containment(parts);
        findings.reportLoops(containment, Section.TASK);
        int[] depths = new int[tasks.size()];
        for (int task : containment.insideOut()) {
            depths[task] = 1
                    + parts.get(task).stream()
                            .mapToInt(part -> depths[part])
                            .max()
                            .orElse(0);
            findings.require(depths[task] != Limits.DEPTH + 1, new Place(Section.TASK, task), Limits.TASKS_TOO_DEEP);
        }
        return depths;
    }
}
