package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.why.Suggestion;
import dev.ponder.editor.analysis.why.WhyNot;
import dev.ponder.editor.analysis.why.WhyNotAnswer;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Evaluation;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.GoalTarget;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks "why not?" off the window's thread, and tries the suggestions. */
final class WhyNotController {
    private static final int MAX_RENEWALS = 5;

    /** An answer, and the evaluation that it is true of. */
    record Advice(Evaluation basis, WhyNotAnswer answer) {
        /** Returns the answer's suggestions, or where the goal lacks a target and a scenario is on show, a new one. */
        List<Suggestion> offers(EditorState work) {
            RankingRow row = basis.ranking().best(answer.goal().task());
            if (row == null
                    || row.status() != RowStatus.NO_TARGET
                    || work.preview().showsGame()) {
                return answer.suggestions();
            }
            List<String> kinds = row.kinds();
            return (kinds.isEmpty() ? SituationEdits.kinds(basis.scorer().catalog()) : kinds)
                    .stream().<Suggestion>map(Suggestion.NewTarget::new).toList();
        }
    }

    private record Question(Evaluation basis, List<GoalTarget> goals) {}

    private record Attempt(
            Evaluation basis,
            List<Object> source,
            GoalTarget goal,
            @Nullable Suggestion suggestion,
            int renewals) {}

    private final Workspace workspace;
    private final BackgroundWorker<Question, List<Advice>> briefly;
    private final BackgroundWorker<Question, List<Advice>> fully;
    private final BackgroundWorker<Attempt, Attempt> renewal;
    private final Map<GoalTarget, Advice> nearest = new HashMap<>();
    private @Nullable Question asked;

    /** Takes what to do when the {@link #nearest} suggestions have changed, and with an answer that was asked for in full. */
    WhyNotController(Workspace workspace, Runnable changed, Consumer<Advice> explained) {
        this.workspace = workspace;
        briefly = new BackgroundWorker<>(workspace, question -> answer(question, 1), answers -> {
            nearest.clear();
            answers.forEach(advice -> nearest.put(advice.answer().goal(), advice));
            changed.run();
        });
        fully = new BackgroundWorker<>(
                workspace, question -> answer(question, Integer.MAX_VALUE), answers -> answers.forEach(explained));
        renewal = new BackgroundWorker<>(workspace, WhyNotController::renewed, this::finish);
    }

    /** Returns what tells one scenario, agent or design from another. */
    static List<Object> source(EditorState work) {
        return Arrays.asList(
                work.history().origin(),
                work.preview().showsGame()
                        ? work.preview().agent()
                        : Integer.valueOf(work.preview().scenario()));
    }

    /** Returns the last that was found for a goal. It stays until the next is ready, so that the line does not flicker. */
    @Nullable
    Advice nearest(GoalTarget goal) {
        return nearest.get(goal);
    }

    /** Keeps the nearest suggestions for these goals, and no others, up to date. */
    void follow(List<GoalTarget> goals) {
        Evaluation basis = workspace.now().evaluation();
        if (asked == null
                || !asked.goals().equals(goals)
                || (!goals.isEmpty() && asked.basis().ranking() != basis.ranking())) {
            asked = new Question(basis, goals);
            briefly.ask(asked);
        }
    }

    void explain(GoalTarget goal) {
        fully.ask(new Question(workspace.now().evaluation(), List.of(goal)));
    }

    /** Tries a suggestion. If things have moved on since it was made, it is worked out again first. */
    void tryOut(Advice advice, Suggestion suggestion) {
        workspace.commitPendingEdit();
        finish(new Attempt(
                advice.basis(), source(workspace.now()), advice.answer().goal(), suggestion, 0));
    }

    private void finish(Attempt attempt) {
        EditorState work = workspace.now();
        if (attempt.suggestion() == null
                || work.isDragging()
                || !attempt.source().equals(source(work))) {
            return;
        }
        if (attempt.suggestion() instanceof Suggestion.NewTarget
                || (attempt.basis().design() == work.design() && attempt.basis().situation() == work.situation())) {
            apply(attempt.suggestion());
        } else if (attempt.renewals() < MAX_RENEWALS) {
            renewal.ask(new Attempt(
                    work.evaluation(), attempt.source(), attempt.goal(), attempt.suggestion(), attempt.renewals() + 1));
        }
    }

    private void apply(Suggestion suggestion) {
        if (suggestion instanceof Suggestion.Weight weight) {
            workspace.edit("Change Weight", weight::applyTo);
        } else if (suggestion instanceof Suggestion.NewTarget target) {
            workspace.trySituation(situation -> SituationEdits.withNewTarget(situation, target.kind()));
        } else if (suggestion instanceof Suggestion.Change change) {
            if (workspace.now().preview().showsGame()) {
                InputAxis axis = change.axis();
                PinnedValues.Key key =
                        new PinnedValues.Key(axis.target(), axis.input().name());
                workspace.pin(pins -> pins.with(key, change.value()));
            } else {
                workspace.trySituation(change::applyTo);
            }
        }
    }

    private static WhyNot whyNot(Evaluation basis, GoalTarget goal) {
        return new WhyNot(basis.scorer(), basis.situation(), basis.ranking(), goal);
    }

    private static List<Advice> answer(Question question, int most) {
        return question.goals().stream()
                .map(goal -> new Advice(
                        question.basis(), whyNot(question.basis(), goal).answer(most)))
                .toList();
    }

    private static Attempt renewed(Attempt attempt) {
        Suggestion fresh = whyNot(attempt.basis(), attempt.goal()).renewed(requireNonNull(attempt.suggestion()));
        return new Attempt(attempt.basis(), attempt.source(), attempt.goal(), fresh, attempt.renewals());
    }
}
