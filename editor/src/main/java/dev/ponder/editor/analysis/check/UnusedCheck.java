package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputReference;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.design.Trait;
import dev.ponder.editor.edit.RuleInputs;
import dev.ponder.formula.Lexer;
import dev.ponder.formula.Token;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the tasks, shared considerations, inputs, kinds and traits that nothing uses. A use by something muted still counts. */
final class UnusedCheck {
    static final String PREFIX = "it is unused";

    private final Catalog catalog;
    private final Design design;
    private final Set<Place> used = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private boolean anyKindIsUsed;

    private UnusedCheck(Catalog catalog) {
        this.catalog = catalog;
        design = catalog.design();
    }

    static List<Finding> in(Catalog catalog) {
        UnusedCheck unused = new UnusedCheck(catalog);
        catalog.design().shared().forEach(unused::markMember);
        catalog.design().tasks().forEach(unused::markTask);
        catalog.design().inputs().forEach(input -> unused.markFormula(requireNonNullElse(input.formula(), "")));
        catalog.design().traits().forEach(unused::markTrait);
        PlacedFormula.ofSimulation(catalog.design()).forEach(formula -> unused.markFormula(formula.text()));
        unused.markHelpers();
        unused.report(
                Section.TASK,
                ": no task lists it, and no plan needs it as a helper; make it a step or an option, or delete it");
        unused.report(Section.SHARED, "; use it in a goal, or delete it");
        unused.report(Section.INPUT, ": no consideration, condition, effect or formula names it; use it, or delete it");
        if (!unused.anyKindIsUsed) {
            unused.report(
                    Section.KIND,
                    ": no goal or pick takes it, and no formula goes over it; add it to a goal's targets, or delete it");
        }
        unused.report(
                Section.TRAIT,
                ": it multiplies no goal, and adds none that a profile lacks; give it one, or delete it");
        return unused.findings;
    }

    /** Skips the second of two entries with one name, which is already an error. */
    private void report(Section section, String message) {
        List<String> names = catalog.names(section);
        for (int i = 0; i < names.size(); i++) {
            Place place = new Place(section, i);
            if (catalog.indexOf(section, names.get(i)) == i && !used.contains(place)) {
                findings.add(Finding.warning(place, PREFIX + message));
            }
        }
    }

    private void markUsed(Section section, String name) {
        used.add(new Place(section, catalog.indexOf(section, name)));
    }

    private void markInputs(InputExpression expression) {
        expression.inputs().forEach(input -> markUsed(Section.INPUT, input));
    }

    /** It reads tokens, so that a mistake in a formula does not leave all that it names unused. */
    private void markFormula(String formula) {
        List<Token> tokens = Lexer.tokens(formula);
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.type() == Token.Type.OPTION && i > 0 && tokens.get(i - 1).is("(")) {
                markKind(token.text());
            } else if (token.type() == Token.Type.QUOTED_NAME
                    || (token.type() == Token.Type.NAME && !tokens.get(i + 1).is("("))) {
                markUsed(
                        Section.INPUT,
                        catalog.input(token.text()) != null ? token.text() : InputReference.declaredName(token.text()));
            }
        }
    }

    private void markKind(String kind) {
        anyKindIsUsed |= Names.same(kind, GoalSettings.ANY_KIND);
        markUsed(Section.KIND, kind);
    }

    private void markTrait(Trait trait) {
        boolean adds = !trait.tasks().isEmpty()
                && design.profiles().stream()
                        .flatMap(profile -> Stream.ofNullable(profile.tasks()))
                        .anyMatch(own -> trait.tasks().stream().anyMatch(goal -> Names.indexOf(own, goal) < 0));
        if (adds || trait.multipliers().values().stream().anyMatch(factor -> factor != 1)) {
            markUsed(Section.TRAIT, trait.name());
        }
    }

    private void markMember(Member member) {
        if (member instanceof Group group) {
            group.members().forEach(this::markMember);
        } else if (member instanceof Consideration consideration) {
            markInputs(consideration.expression());
        } else {
            markUsed(Section.SHARED, member.name());
        }
    }

    private void markTask(Task task) {
        if (task.group() != null) {
            markMember(task.group());
        }
        if (!task.targets().isEmpty()) {
            markUsed(Section.INPUT, Input.TARGET_KIND);
        }
        task.targets().forEach(this::markKind);
        Stream.concat(task.body().subtasks().stream(), task.body().during().stream())
                .forEach(call -> markUsed(Section.TASK, call.task()));
        Stream.concat(
                        task.rules().conditions().stream().map(RuleInputs::readBy),
                        task.rules().effects().stream().map(RuleInputs::namedBy))
                .flatMap(List::stream)
                .forEach(input -> markUsed(Section.INPUT, input));
        PlacedFormula.in(task).forEach(formula -> markFormula(formula.text()));
    }

    /** Marks the goals as used, and every helper (GOAP action) that changes an input which one of their plans depends on. */
    private void markHelpers() {
        Map<String, List<Task>> helpers = new HashMap<>();
        for (Task task : design.tasks()) {
            if (catalog.isHelper(task)) {
                for (String input : changedBy(task)) {
                    helpers.computeIfAbsent(Names.key(input), unused -> new ArrayList<>())
                            .add(task);
                }
            }
        }
        Set<Task> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Task> waiting =
                new ArrayDeque<>(design.tasks().stream().filter(Task::isGoal).toList());
        while (!waiting.isEmpty()) {
            Task task = waiting.remove();
            if (reached.add(task)) {
                markUsed(Section.TASK, task.name());
                task.body().subtasks().stream()
                        .flatMap(call -> Stream.ofNullable(catalog.task(call.task())))
                        .forEach(waiting::add);
                RuleInputs.neededBy(catalog, task)
                        .flatMap(Set::stream)
                        .forEach(input ->
                                waiting.addAll(requireNonNullElse(helpers.remove(Names.key(input)), List.of())));
            }
        }
    }

    private List<String> changedBy(Task task) {
        List<String> inputs = new ArrayList<>(RuleInputs.changedByEffects(task).toList());
        for (Condition post : task.rules().post()) {
            List<String> read = RuleInputs.readBy(post);
            inputs.addAll(RuleInputs.keysBehind(catalog, post instanceof InputCondition ? read.subList(0, 1) : read));
        }
        inputs.removeIf(name -> isPredicate(catalog.input(name)));
        return inputs;
    }

    private static boolean isPredicate(@Nullable Input input) {
        return input != null && input.type() == InputType.PREDICATE;
    }
}
