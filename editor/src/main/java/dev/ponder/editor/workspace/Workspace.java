package dev.ponder.editor.workspace;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.situation.Situation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Holds the current {@link EditorState} and notifies listeners of each change. Views render it and submit edits, and keep no
 * copy of the design. Use it only on Swing's thread.
 */
public final class Workspace {
    /** Preview changes within this interval, such as those of one slider drag, are undone together. */
    private static final long GESTURE_NANOS = Duration.ofMillis(600).toNanos();

    private final List<Consumer<EditorState>> listeners = new ArrayList<>();
    private final Executor worker;
    private final Executor window;
    private final Evaluator evaluator;
    private EditorState work;
    private @Nullable Runnable draft;
    private boolean publishing;
    private long lastTry;

    /** Takes an executor for background work, and one that runs tasks on Swing's thread. */
    public Workspace(Executor worker, Executor window) {
        this.worker = worker;
        this.window = window;
        evaluator = new Evaluator(worker, window, late -> publish(now()));
        work = new EditorState(
                null,
                UndoHistory.startingAt(Design.EMPTY),
                new Catalog(Design.EMPTY),
                Place.DESIGN,
                null,
                Preview.IDLE,
                evaluator.evaluate(Design.EMPTY, Situation.DEFAULTS, Evaluation.Focus.NONE, () -> {}),
                CheckResults.NONE);
        BackgroundPlanner.watch(this);
    }

    public EditorState now() {
        return work;
    }

    /** Calls the listener now, and after every change. */
    public void listen(Consumer<EditorState> listener) {
        listeners.add(listener);
        listener.accept(work);
    }

    /** Registers the action that commits a field's typed text. It runs before any other change. */
    public void setPendingEdit(@Nullable Runnable commit) {
        draft = commit;
    }

    /** Commits text that is still in a field. */
    public void commitPendingEdit() {
        Runnable commit = draft;
        draft = null;
        if (commit != null) {
            commit.run();
        }
    }

    /** Starts afresh with a design, or with none if the document is null. The link to a game stays. */
    public void open(@Nullable Document document, Design design) {
        draft = null;
        Preview preview = work.preview()
                .withScenario(design.scenarios().isEmpty() ? Preview.DEFAULTS : 0)
                .withTried(null)
                .withEarlier(null);
        publish(new EditorState(
                document,
                UndoHistory.startingAt(design),
                new Catalog(design),
                firstCurve(design),
                null,
                preview,
                work.evaluation(),
                CheckResults.NONE));
    }

    public void setDocument(Document document) {
        publish(work.withDocument(document));
    }

    public void edit(String name, UnaryOperator<Design> edit) {
        record(name, false, design -> new EditResult(edit.apply(design), work.selection()));
    }

    /** Makes an edit that shares one undo step with the same edit just before it. */
    public void nudge(String name, UnaryOperator<Design> edit) {
        record(name, true, design -> new EditResult(edit.apply(design), work.selection()));
    }

    /** Makes an edit and selects what it made. */
    public void make(String name, Function<Design, EditResult> edit) {
        record(name, false, edit);
    }

    /** Shows what a drag would do to the design as it was when the drag began. The view may paint it while it is being scored. */
    public void drag(UnaryOperator<Design> edit, Runnable paint) {
        commitPendingEdit();
        publish(withDesign(work, edit.apply(work.history().design()), work.selection()), paint);
    }

    /** Keeps the drag as one undo step. */
    public void endDrag(String name) {
        Design dragged = work.design();
        record(name, false, design -> new EditResult(dragged, work.selection()));
    }

    public void cancelDrag() {
        publish(withDesign(work, work.history().design(), work.selection()));
    }

    public void undo() {
        commitPendingEdit();
        Preview earlier = work.preview().earlier();
        if (earlier != null && !work.preview().showsGame()) {
            publish(onScenario(
                    earlier.withDebugSources(work.preview().debugSources()).withSource(SituationSource.SCENARIO)));
        } else if (work.history().undoName() != null) {
            travel(-1, work.history().present().before());
        }
    }

    public void redo() {
        commitPendingEdit();
        if (work.history().redoName() != null) {
            travel(1, work.history().moved(1).present().after());
        }
    }

    public void select(Place place) {
        select(place, work.chosenTarget());
    }

    /** Selects a place and the target to show it for. A selected scenario is also previewed. */
    public void select(Place place, @Nullable String target) {
        commitPendingEdit();
        if (work.design().at(place) != null) {
            publish(benched(work.withSelection(place).withChosenTarget(target), true));
        }
    }

    public void chooseScenario(int scenario) {
        commitPendingEdit();
        publish(onScenario(work.preview().choosing(scenario).withSource(SituationSource.SCENARIO)));
    }

    /** Keeps the selection on the previewed scenario, if a scenario is selected. */
    private EditorState onScenario(Preview preview) {
        Place selection = work.selection().section() != Section.SCENARIO
                ? work.selection()
                : preview.scenario() == Preview.DEFAULTS
                        ? Place.DESIGN
                        : new Place(Section.SCENARIO, preview.scenario());
        return work.withSelection(selection).withPreview(preview);
    }

    /** Changes the previewed values without changing the design. */
    public void tryOut(UnaryOperator<Scenario> change) {
        commitPendingEdit();
        Preview before = work.preview();
        boolean sameGesture = before.earlier() != null && System.nanoTime() - lastTry < GESTURE_NANOS;
        lastTry = System.nanoTime();
        publish(work.withPreview(before.trying(work.design(), change.apply(before.shown(work.design())))
                .withEarlier(sameGesture ? before.earlier() : before)));
    }

    public void trySituation(UnaryOperator<Situation> change) {
        tryOut(scenario -> scenario.withSituation(change.apply(scenario.situation())));
    }

    public void showSource(SituationSource source) {
        commitPendingEdit();
        publish(work.withPreview(work.preview().withSource(source)));
    }

    /** Shows a frame from the history in the whole window. Null returns to the latest. */
    public void showFrame(@Nullable StoredFrame moment) {
        commitPendingEdit();
        publish(work.withPreview(work.preview().showing(moment)));
    }

    /** Shows a recording from its start, or closes the open one. */
    public void showRecording(@Nullable Recording recording) {
        changeDebugSources(debugSources -> debugSources.withRecording(recording));
        if (recording != null) {
            showSource(SituationSource.RECORDING);
        }
    }

    public void pin(UnaryOperator<PinnedValues> change) {
        changeDebugSources(debugSources -> debugSources.withPins(change.apply(debugSources.pins())));
    }

    void showCheckResults(CheckResults checkResults) {
        publish(work.withCheckResults(checkResults));
    }

    void changePlans(UnaryOperator<EvaluationPlans> change) {
        evaluator.changePlans(change);
        publish(work);
    }

    void changeDebugSources(UnaryOperator<DebugSources> change) {
        publish(work.withPreview(
                work.preview().withDebugSources(change.apply(work.preview().debugSources()))));
    }

    /** Notifies the listeners after a change to something that they show but that is not in the state. */
    public void notifyListeners() {
        publish(work);
    }

    Executor worker() {
        return worker;
    }

    Executor window() {
        return window;
    }

    private void record(String name, boolean repeatable, Function<Design, EditResult> edit) {
        commitPendingEdit();
        Design before = work.history().design();
        EditResult edited = edit.apply(before);
        if (edited.design().equals(before)) {
            publish(withDesign(work, before, edited.place()));
            return;
        }
        UndoHistory history = work.history()
                .then(new UndoHistory.Step(edited.design(), name, work.selection(), edited.place(), repeatable));
        publish(benched(withDesign(work.withHistory(history), edited.design(), edited.place()), false));
    }

    private void travel(int by, Place selection) {
        UndoHistory history = work.history().moved(by);
        publish(benched(withDesign(work.withHistory(history), history.design(), selection), false));
    }

    private static EditorState withDesign(EditorState work, Design design, Place wanted) {
        Place selection = wanted;
        while (design.at(selection) == null) {
            selection = selection.position() > 0 ? selection.sibling(selection.position() - 1) : selection.parent();
        }
        EditorState selected = work.withSelection(selection);
        return design == work.design()
                ? selected
                : selected.withCatalog(new Catalog(design))
                        .withPreview(work.preview().following(work.design(), design));
    }

    private static EditorState benched(EditorState work, boolean leaveGame) {
        if (work.selection().section() != Section.SCENARIO) {
            return work;
        }
        Preview preview = leaveGame ? work.preview().withSource(SituationSource.SCENARIO) : work.preview();
        return work.withPreview(
                preview.scenario() == work.selection().index()
                        ? preview
                        : preview.choosing(work.selection().index()));
    }

    private static Place firstCurve(Design design) {
        return IntStream.range(0, design.tasks().size())
                .boxed()
                .flatMap(task -> StructureEdits.membersUnder(design, new Place(Section.TASK, task)).entrySet().stream())
                .filter(entry ->
                        entry.getValue() instanceof Consideration consideration && consideration.curve() != null)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Place.DESIGN);
    }

    private void publish(EditorState changed) {
        publish(changed, () -> {});
    }

    /** A listener may cause another change. The loop then notifies all of them again with the newest state. */
    private void publish(EditorState changed, Runnable meanwhile) {
        work = changed.withEvaluation(
                evaluator.evaluate(changed.design(), changed.situation(), Evaluation.Focus.of(changed), meanwhile));
        if (publishing) {
            return;
        }
        publishing = true;
        try {
            for (EditorState shown = null; shown != work; ) {
                shown = work;
                List.copyOf(listeners).forEach(listener -> listener.accept(work));
            }
        } finally {
            publishing = false;
        }
    }
}
