package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.Task;
import dev.ponder.design.TaskRules;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the inputs that conditions and effects read and change. It goes by the text, so a rule with a mistake counts too. */
public final class RuleInputs {
    private RuleInputs() {}

    public static List<String> readBy(Condition condition) {
        return condition instanceof InputCondition compared
                ? compared.expression().inputs()
                : FormulaReferences.inputsIn(condition.text());
    }

    /** Returns the input that an effect changes, and then those that it reads. */
    public static List<String> namedBy(Effect effect) {
        return effect instanceof InputEffect constant
                ? List.of(constant.input())
                : FormulaReferences.inputsIn(effect.text());
    }

    /** Returns, for each thing that a helper could do for a task, the keys of the inputs behind it: a condition, its cost or an effect. */
    public static Stream<Set<String>> neededBy(Catalog catalog, Task task) {
        TaskRules rules = task.rules();
        return Stream.of(
                        Stream.concat(rules.pre().stream(), rules.invariants().stream())
                                .map(RuleInputs::readBy),
                        Stream.ofNullable(task.body().costFormula()).map(FormulaReferences::inputsIn),
                        rules.effects().stream()
                                .map(effect -> namedBy(effect).stream().skip(1).toList()))
                .flatMap(lists -> lists)
                .map(names -> keysBehind(catalog, names));
    }

    /** Returns the keys of the inputs that a task's effects change. */
    public static Stream<String> changedByEffects(Task task) {
        return task.rules().effects().stream()
                .flatMap(effect -> namedBy(effect).stream().limit(1))
                .map(Names::key);
    }

    /** Returns the keys of some inputs, with those that a derived one reads in its place. */
    public static Set<String> keysBehind(Catalog catalog, List<String> names) {
        return names.stream()
                .flatMap(name -> {
                    Input input = catalog.input(name);
                    return input == null || !input.isDerived()
                            ? Stream.of(name)
                            : catalog.derived().behind(input).stream()
                                    .filter(read -> !read.isDerived())
                                    .map(Input::name);
                })
                .map(Names::key)
                .collect(Collectors.toSet());
    }
}
