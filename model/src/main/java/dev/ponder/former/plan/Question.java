package dev.ponder.former.plan;

import dev.ponder.program.TaskKind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request as its searches see it. */
final class Question {
    final Scope scope;
    final Present present;
    final List<Operator> operators;
    final Request request;
    final Agenda agenda;
    /** The conditions that count as met, to learn what would happen without them. */
    final Predicate<Check> waived;

    private final BitSet excused = new BitSet();

    private @Nullable Reach reach;

    Question(Request request, Scope scope, Present present, List<Operator> operators) {
        this(
                request,
                scope,
                present,
                operators,
                Agenda.of(operators.get(request.goal()), request.path(), operators),
                check -> false);
    }

    private Question(
            Request request,
            Scope scope,
            Present present,
            List<Operator> operators,
            Agenda agenda,
            Predicate<Check> waived) {
        this.request = request;
        this.scope = scope;
        this.present = present;
        this.operators = operators;
        this.agenda = agenda;
        this.waived = waived;
    }

    Question waiving(Predicate<Check> more) {
        Question easier = new Question(request, scope, present, operators, agenda, waived.or(more));
        scope.tasks.stream()
                .flatMap(task -> task.needs.stream())
                .filter(easier.waived)
                .forEach(check -> Arrays.stream(check.quantity.inputs).forEach(easier.excused::set));
        return easier;
    }

    /** It is worked out only when something does not hold already, which most plans never come to. */
    Reach reach() {
        if (reach == null) {
            Set<Operator> tasks = scope.tasks;
            List<Operator> underway = request.path().stream()
                    .map(node -> operators.get(node.task()))
                    .toList();
            if (!request.avoided().isEmpty()) {
                tasks = operators.get(request.goal()).tree();
                tasks.addAll(Stream.concat(scope.helpers.stream().filter(this::mayHelp), underway.stream())
                        .flatMap(task -> task.tree().stream())
                        .toList());
            }
            reach = new Reach(tasks, underway, present, waived);
        }
        return reach;
    }

    /** Returns whether a waived condition may have brought in a helper with steps. Waiving must not cost a plan what those do. */
    boolean mayServeWaived(Operator helper) {
        return !helper.parts.isEmpty() && helper.changed.intersects(excused);
    }

    boolean mayHelp(Operator helper) {
        return !request.avoided().contains(helper.index());
    }

    /** Returns the options that a task on the agenda may take. */
    List<Integer> options(Agenda task) {
        List<Integer> all = task.options();
        return task.slot.underway().size() == 1 && task.slot.operator().kind() == TaskKind.ABSTRACT
                ? all.stream()
                        .filter(option -> !request.ruledOut().contains(option))
                        .toList()
                : all;
    }
}
