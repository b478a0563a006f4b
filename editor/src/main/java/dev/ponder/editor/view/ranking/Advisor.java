package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.analysis.why.Answer;
import dev.ponder.editor.analysis.why.Suggestion;
import dev.ponder.editor.analysis.why.WhyNot;
import dev.ponder.editor.edit.Situations;
import dev.ponder.editor.explain.Row;
import dev.ponder.editor.explain.Status;
import dev.ponder.editor.workspace.Background;
import dev.ponder.editor.workspace.Evaluation;
import dev.ponder.editor.workspace.Pins;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Pursuit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks "why not?" off the window's thread, and tries the suggestions. */
final class Advisor {
    private static final int MOST_RENEWALS = 5;

    /** An answer, and the evaluation that it is true of. */
    record Advice(Evaluation basis, Answer answer) {
        /** Returns the answer's suggestions, or where the goal lacks a target and a scenario is on show, a new one. */
        List<Suggestion> offers(Work work) {
            Row row = basis.ranking().best(answer.goal().task());
            if (row == null || row.status() != Status.NO_TARGET || work.bench().showsGame()) {
                return answer.suggestions();
            }
            List<String> kinds = row.kinds();
            return (kinds.isEmpty() ? Situations.kinds(basis.scorer().catalog()) : kinds)
                    .stream().<Suggestion>map(Suggestion.NewTarget::new).toList();
        }
    }

    private record Question(Evaluation basis, List<Pursuit> goals) {}

    private record Attempt(
            Evaluation basis,
            List<Object> source,
            Pursuit goal,
            @Nullable Suggestion suggestion,
            int renewals) {}

    private final Workspace workspace;
    private final Background<Question, List<Advice>> briefly;
    private final Background<Question, List<Advice>> fully;
    private final Background<Attempt, Attempt> renewal;
    private final Map<Pursuit, Advice> nearest = new HashMap<>();
    private @Nullable Question asked;

    /** Takes what to do when the {@link #nearest} suggestions have changed, and with an answer that was asked for in full. */
    Advisor(Workspace workspace, Runnable changed, Consumer<Advice> explained) {
        this.workspace = workspace;
        briefly = new Background<>(workspace, question -> answer(question, 1), answers -> {
            nearest.clear();
            answers.forEach(advice -> nearest.put(advice.answer().goal(), advice));
            changed.run();
        });
        fully = new Background<>(
                workspace, question -> answer(question, Integer.MAX_VALUE), answers -> answers.forEach(explained));
        renewal = new Background<>(workspace, Advisor::renewed, this::finish);
    }

    /** Returns what tells one scenario, agent or design from another. */
    static List<Object> source(Work work) {
        return Arrays.asList(
                work.history().origin(),
                work.bench().showsGame()
                        ? work.bench().agent()
                        : Integer.valueOf(work.bench().scenario()));
    }

    /** Returns the last that was found for a goal. It stays until the next is ready, so that the line does not flicker. */
    @Nullable
    Advice nearest(Pursuit goal) {
        return nearest.get(goal);
    }

    /** Keeps the nearest suggestions for these goals, and no others, up to date. */
    void follow(List<Pursuit> goals) {
        Evaluation basis = workspace.now().evaluation();
        if (asked == null
                || !asked.goals().equals(goals)
                || (!goals.isEmpty() && asked.basis().ranking() != basis.ranking())) {
            asked = new Question(basis, goals);
            briefly.ask(asked);
        }
    }

    void explain(Pursuit goal) {
        fully.ask(new Question(workspace.now().evaluation(), List.of(goal)));
    }

    /** Tries a suggestion. If things have moved on since it was made, it is worked out again first. */
    void tryOut(Advice advice, Suggestion suggestion) {
        workspace.settle();
        finish(new Attempt(
                advice.basis(), source(workspace.now()), advice.answer().goal(), suggestion, 0));
    }

    private void finish(Attempt attempt) {
        Work work = workspace.now();
        if (attempt.suggestion() == null
                || work.isDragging()
                || !attempt.source().equals(source(work))) {
            return;
        }
        if (attempt.suggestion() instanceof Suggestion.NewTarget
                || (attempt.basis().design() == work.design() && attempt.basis().situation() == work.situation())) {
            apply(attempt.suggestion());
        } else if (attempt.renewals() < MOST_RENEWALS) {
            renewal.ask(new Attempt(
                    work.evaluation(), attempt.source(), attempt.goal(), attempt.suggestion(), attempt.renewals() + 1));
        }
    }

    private void apply(Suggestion suggestion) {
        if (suggestion instanceof Suggestion.Weight weight) {
            workspace.edit("Change Weight", weight::applyTo);
        } else if (suggestion instanceof Suggestion.NewTarget target) {
            workspace.trySituation(situation -> Situations.withNewTarget(situation, target.kind()));
        } else if (suggestion instanceof Suggestion.Change change) {
            if (workspace.now().bench().showsGame()) {
                workspace.pin(pins -> pins.with(
                        new Pins.Key(
                                change.dial().target(), change.dial().input().name()),
                        change.value()));
            } else {
                workspace.trySituation(change::applyTo);
            }
        }
    }

    private static WhyNot whyNot(Evaluation basis, Pursuit goal) {
        return new WhyNot(basis.scorer(), basis.situation(), basis.ranking(), goal);
    }

    private static List<Advice> answer(Question question, int most) {
        return question.goals().stream()
                .map(goal -> new Advice(
                        question.basis(), whyNot(question.basis(), goal).answer(most)))
                .toList();
    }

    private static Attempt renewed(Attempt attempt) {
        return new Attempt(
                attempt.basis(),
                attempt.source(),
                attempt.goal(),
                whyNot(attempt.basis(), attempt.goal()).renewed(requireNonNull(attempt.suggestion())),
                attempt.renewals());
    }
}
