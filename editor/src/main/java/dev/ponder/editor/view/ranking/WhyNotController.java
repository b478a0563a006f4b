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

/** Computes "why not?" answers in the background, and applies their suggestions. */
final class WhyNotController {
    private static final int MAX_RETRIES = 5;

    /** An answer, and the evaluation that it was computed from. */
    record Explanation(Evaluation evaluation, WhyNotAnswer answer) {
        /** Returns the answer's suggestions. If the goal has no target in a scenario, it suggests adding one. */
        List<Suggestion> suggestions(EditorState state) {
            RankingRow row = evaluation.ranking().best(answer.goal().task());
            if (row == null
                    || row.status() != RowStatus.NO_TARGET
                    || state.preview().showsGame()) {
                return answer.suggestions();
            }
            List<String> kinds = row.kinds();
            return (kinds.isEmpty() ? SituationEdits.kinds(evaluation.scorer().catalog()) : kinds)
                    .stream().<Suggestion>map(Suggestion.NewTarget::new).toList();
        }
    }

    private record Request(Evaluation evaluation, boolean editsProfile, List<GoalTarget> goals) {
        Request(EditorState state, List<GoalTarget> goals) {
            this(state.evaluation(), state.isEditingProfile(), goals);
        }
    }

    private record PendingSuggestion(
            Evaluation evaluation,
            List<Object> source,
            GoalTarget goal,
            @Nullable Suggestion suggestion,
            int retries) {}

    private final Workspace workspace;
    private final BackgroundWorker<Request, List<Explanation>> nearestWorker;
    private final BackgroundWorker<Request, List<Explanation>> fullWorker;
    private final BackgroundWorker<PendingSuggestion, PendingSuggestion> retryWorker;
    private final Map<GoalTarget, Explanation> nearest = new HashMap<>();
    private @Nullable Request requested;

    /** {@code changed} is told when the {@link #nearest} answers change, and {@code explained} gets full answers. */
    WhyNotController(Workspace workspace, Runnable changed, Consumer<Explanation> explained) {
        this.workspace = workspace;
        nearestWorker = new BackgroundWorker<>(workspace, request -> answer(request, 1), answers -> {
            nearest.clear();
            answers.forEach(explanation -> nearest.put(explanation.answer().goal(), explanation));
            changed.run();
        });
        fullWorker = new BackgroundWorker<>(
                workspace, request -> answer(request, Integer.MAX_VALUE), answers -> answers.forEach(explained));
        retryWorker = new BackgroundWorker<>(workspace, WhyNotController::renewed, this::finish);
    }

    /** Returns a key that identifies the open design and the scenario or agent. */
    static List<Object> source(EditorState state) {
        return Arrays.asList(
                state.history().origin(),
                state.preview().showsGame()
                        ? state.preview().agent()
                        : Integer.valueOf(state.preview().scenario()));
    }

    /** Returns the latest answer for a goal. It stays until the next is ready, so that the row does not flicker. */
    @Nullable
    Explanation nearest(GoalTarget goal) {
        return nearest.get(goal);
    }

    /** Keeps the nearest suggestions for these goals, and no others, up to date. */
    void follow(List<GoalTarget> goals) {
        Evaluation evaluation = workspace.now().evaluation();
        if (requested == null
                || !requested.goals().equals(goals)
                || requested.editsProfile() != workspace.now().isEditingProfile()
                || (!goals.isEmpty() && requested.evaluation().ranking() != evaluation.ranking())) {
            requested = new Request(workspace.now(), goals);
            nearestWorker.ask(requested);
        }
    }

    void explain(GoalTarget goal) {
        fullWorker.ask(new Request(workspace.now(), List.of(goal)));
    }

    /** Applies a suggestion. If the design or the situation has changed since it was made, it is recomputed first. */
    void tryOut(Explanation explanation, Suggestion suggestion) {
        workspace.commitPendingEdit();
        GoalTarget goal = explanation.answer().goal();
        finish(new PendingSuggestion(explanation.evaluation(), source(workspace.now()), goal, suggestion, 0));
    }

    private void finish(PendingSuggestion pending) {
        EditorState state = workspace.now();
        if (pending.suggestion() == null
                || state.isDragging()
                || !pending.source().equals(source(state))) {
            return;
        }
        if (pending.suggestion() instanceof Suggestion.NewTarget
                || (pending.evaluation().design() == state.design()
                        && pending.evaluation().situation() == state.situation())) {
            apply(pending.suggestion());
        } else if (pending.retries() < MAX_RETRIES) {
            retryWorker.ask(new PendingSuggestion(
                    state.evaluation(), pending.source(), pending.goal(), pending.suggestion(), pending.retries() + 1));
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

    private static WhyNot whyNot(Evaluation evaluation, GoalTarget goal, boolean editsProfile) {
        return new WhyNot(evaluation.scorer(), evaluation.situation(), evaluation.ranking(), goal, editsProfile);
    }

    private static List<Explanation> answer(Request request, int max) {
        return request.goals().stream()
                .map(goal -> new Explanation(
                        request.evaluation(),
                        whyNot(request.evaluation(), goal, request.editsProfile())
                                .answer(max)))
                .toList();
    }

    private static PendingSuggestion renewed(PendingSuggestion pending) {
        boolean forProfile = pending.suggestion() instanceof Suggestion.Weight weight && weight.profile() != null;
        Suggestion fresh =
                whyNot(pending.evaluation(), pending.goal(), forProfile).renewed(requireNonNull(pending.suggestion()));
        return new PendingSuggestion(pending.evaluation(), pending.source(), pending.goal(), fresh, pending.retries());
    }
}
