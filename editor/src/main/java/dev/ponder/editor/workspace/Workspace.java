package dev.ponder.editor.workspace;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.GoalColors;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.edit.OverridePaths;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.edit.SelectionEdits;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.situation.Situation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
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
    private EditorState state;
    private @Nullable Runnable pendingEdit;
    private boolean publishing;
    private long lastTry;

    /** Takes an executor for background work, and one that runs tasks on Swing's thread. */
    public Workspace(Executor worker, Executor window) {
        this.worker = worker;
        this.window = window;
        evaluator = new Evaluator(worker, window, late -> publish(now()));
        Catalog empty = new Catalog(Design.EMPTY);
        state = new EditorState(
                null,
                UndoHistory.startingAt(Design.EMPTY),
                empty,
                Place.DESIGN,
                List.of(),
                null,
                Preview.IDLE,
                Scorer.NO_PROFILE,
                Situation.DEFAULTS,
                new ProfileOverrides(empty, Scorer.NO_PROFILE),
                evaluator.evaluate(Design.EMPTY, Situation.DEFAULTS, Evaluation.Focus.NONE, () -> {}),
                CheckResults.NONE);
        BackgroundPlanner.watch(this);
    }

    public EditorState now() {
        return state;
    }

    /** Calls the listener now, and after every change. */
    public void listen(Consumer<EditorState> listener) {
        listeners.add(listener);
        listener.accept(state);
    }

    /** Registers the action that commits a field's typed text. It runs before any other change. */
    public void setPendingEdit(@Nullable Runnable commit) {
        pendingEdit = commit;
    }

    /** Commits text that is still in a field. */
    public void commitPendingEdit() {
        Runnable commit = pendingEdit;
        pendingEdit = null;
        if (commit != null) {
            commit.run();
        }
    }

    /** Starts afresh with a design, or with none if the document is null. The link to a game stays. */
    public void open(@Nullable Document document, Design design) {
        pendingEdit = null;
        Preview preview = state.preview()
                .withScenario(design.scenarios().isEmpty() ? Preview.DEFAULTS : 0)
                .withTried(null)
                .withMoment(null)
                .withEarlier(null);
        publish(new EditorState(
                document,
                UndoHistory.startingAt(design),
                new Catalog(design),
                firstCurve(design),
                List.of(),
                null,
                preview,
                Scorer.NO_PROFILE,
                state.situation(),
                state.overrides(),
                state.evaluation(),
                CheckResults.NONE));
    }

    public void setDocument(Document document) {
        publish(state.withDocument(document));
    }

    /** Chooses the profile that is edited and ranked, by its position. {@link Scorer#NO_PROFILE} goes back to everyone. */
    public void editFor(int profile) {
        commitPendingEdit();
        // A situation finds its profile by name, so of two with one name only the first can be ranked.
        publish(state.withEditedProfile(
                profile == Scorer.NO_PROFILE
                        ? profile
                        : state.catalog()
                                .indexOf(
                                        Section.PROFILE,
                                        state.design().profiles().get(profile).name())));
    }

    /** Mutes or unmutes the selection, for the edited profile or for everyone. */
    public void toggleMuted() {
        commitPendingEdit();
        List<Place> places = state.selections();
        boolean muted = !NewEntries.isMuted(state.edited().design().at(state.selection()));
        edit(
                state.undoNameOfOverride(muted ? "Mute" : "Unmute"),
                design -> OverrideEdits.edit(
                        design,
                        state.editedProfile(),
                        shown -> SelectionEdits.change(shown, places, entry -> NewEntries.withMuted(entry, muted))));
    }

    public void edit(String name, UnaryOperator<Design> edit) {
        record(name, false, design -> new EditResult(edit.apply(design), state.selection(), state.selections()));
    }

    /** Puts another design in place of the whole open one, exactly as it is, as a step that can be undone. */
    public void replaceDesign(String name, Design design) {
        commitPendingEdit();
        addStep(name, false, new EditResult(design, state.selection()));
    }

    /** Makes an edit that shares one undo step with the same edit just before it. */
    public void nudge(String name, UnaryOperator<Design> edit) {
        record(name, true, design -> new EditResult(edit.apply(design), state.selection()));
    }

    /** Makes an edit and selects what it made. */
    public void make(String name, Function<Design, EditResult> edit) {
        record(name, false, edit);
    }

    /** Shows what a drag would do to the design as it was when the drag began. The view may paint it while it is being scored. */
    public void drag(UnaryOperator<Design> edit, Runnable paint) {
        commitPendingEdit();
        publish(withDesign(state, edit.apply(state.history().design()), state.selection()), paint);
    }

    /** Keeps the drag as one undo step. */
    public void endDrag(String name) {
        Design dragged = state.design();
        record(name, false, design -> new EditResult(dragged, state.selection()));
    }

    public void cancelDrag() {
        publish(withDesign(state, state.history().design(), state.selection()));
    }

    public void undo() {
        commitPendingEdit();
        Preview earlier = state.preview().earlier();
        if (earlier != null && !state.preview().showsGame()) {
            publish(onScenario(
                    earlier.withDebugSources(state.preview().debugSources()).withSource(SituationSource.SCENARIO)));
        } else if (state.history().undoName() != null) {
            moveInHistory(-1, state.history().present().before());
        }
    }

    public void redo() {
        commitPendingEdit();
        if (state.history().redoName() != null) {
            moveInHistory(1, state.history().moved(1).present().after());
        }
    }

    public void select(Place place) {
        select(place, state.chosenTarget());
    }

    /** Selects a place and the target to show it for. A selected scenario is also previewed. */
    public void select(Place place, @Nullable String target) {
        commitPendingEdit();
        if (state.design().at(place) != null) {
            publish(previewSelectedScenario(
                    state.withSelection(place).withSelections(List.of()).withChosenTarget(target), true));
        }
    }

    /** Selects several places of one list. The one that was clicked last must be among them. */
    public void selectMany(Place clicked, Collection<Place> all) {
        commitPendingEdit();
        publish(previewSelectedScenario(
                state.withSelection(clicked)
                        .withSelections(all.stream()
                                .distinct()
                                .sorted(Comparator.comparingInt(Place::position))
                                .toList()),
                true));
    }

    public void chooseScenario(int scenario) {
        commitPendingEdit();
        publish(onScenario(state.preview().choosing(scenario).withSource(SituationSource.SCENARIO)));
    }

    /** Keeps the selection on the previewed scenario, if a scenario is selected. */
    private EditorState onScenario(Preview preview) {
        Place selection = state.selection().section() != Section.SCENARIO
                ? state.selection()
                : preview.scenario() == Preview.DEFAULTS
                        ? Place.DESIGN
                        : new Place(Section.SCENARIO, preview.scenario());
        return state.withSelection(selection).withPreview(preview);
    }

    /** Changes the previewed values without changing the design. */
    public void tryOut(UnaryOperator<Scenario> change) {
        commitPendingEdit();
        Preview before = state.preview();
        boolean sameGesture = before.earlier() != null && System.nanoTime() - lastTry < GESTURE_NANOS;
        lastTry = System.nanoTime();
        publish(state.withPreview(before.trying(state.catalog(), change.apply(before.shown(state.catalog())))
                .withMoment(null)
                .withEarlier(sameGesture ? before.earlier() : before)));
    }

    public void trySituation(UnaryOperator<Situation> change) {
        tryOut(scenario -> scenario.withWritten(change.apply(scenario.written())));
    }

    /** Ranks a moment of the scenario's simulation, or its start again if that is null. */
    public void showMoment(@Nullable Frame moment) {
        publish(state.withPreview(state.preview().withMoment(moment).withSource(SituationSource.SCENARIO)));
    }

    public void showSource(SituationSource source) {
        commitPendingEdit();
        publish(state.withPreview(state.preview().withSource(source)));
    }

    /** Shows a frame from the history in the whole window. Null returns to the latest. */
    public void showFrame(@Nullable StoredFrame stored) {
        commitPendingEdit();
        publish(state.withPreview(state.preview().showing(stored)));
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
        publish(state.withCheckResults(checkResults));
    }

    void changePlans(UnaryOperator<EvaluationPlans> change) {
        evaluator.changePlans(change);
        publish(state);
    }

    void changeDebugSources(UnaryOperator<DebugSources> change) {
        publish(state.withPreview(
                state.preview().withDebugSources(change.apply(state.preview().debugSources()))));
    }

    /** Notifies the listeners after a change to something that they show but that is not in the state. */
    public void notifyListeners() {
        publish(state);
    }

    Executor worker() {
        return worker;
    }

    Executor window() {
        return window;
    }

    private void record(String name, boolean repeatable, Function<Design, EditResult> edit) {
        commitPendingEdit();
        Design before = state.history().design();
        EditResult edited = edit.apply(before);
        addStep(
                name,
                repeatable,
                new EditResult(
                        GoalColors.keep(before, OverridePaths.follow(before, edited.design())),
                        edited.place(),
                        edited.places()));
    }

    private void addStep(String name, boolean repeatable, EditResult edited) {
        Design before = state.history().design();
        if (edited.design().equals(before)) {
            publish(withDesign(state, before, edited.place()).withSelections(edited.places()));
            return;
        }
        UndoHistory history = state.history()
                .then(new UndoHistory.Step(edited.design(), name, state.selection(), edited.place(), repeatable));
        publish(previewSelectedScenario(
                withDesign(state.withHistory(history), edited.design(), edited.place())
                        .withSelections(edited.places().stream()
                                .filter(place -> edited.design().at(place) != null)
                                .toList()),
                false));
    }

    private void moveInHistory(int by, Place selection) {
        UndoHistory history = state.history().moved(by);
        publish(previewSelectedScenario(
                withDesign(state.withHistory(history), history.design(), selection)
                        .withSelections(List.of()),
                false));
    }

    private static EditorState withDesign(EditorState state, Design design, Place wanted) {
        Place selection = wanted;
        while (design.at(selection) == null) {
            selection = selection.position() > 0 ? selection.sibling(selection.position() - 1) : selection.parent();
        }
        EditorState selected = state.withSelection(selection);
        if (design == state.design()) {
            return selected;
        }
        Catalog catalog = state.catalog().edited(design);
        return selected.withCatalog(catalog)
                .withEditedProfile(state.editedProfileIn(catalog))
                .withPreview(state.preview().following(state.design(), catalog));
    }

    private static EditorState previewSelectedScenario(EditorState state, boolean leaveGame) {
        if (state.selection().section() != Section.SCENARIO) {
            return state;
        }
        Preview preview = leaveGame ? state.preview().withSource(SituationSource.SCENARIO) : state.preview();
        return state.withPreview(
                preview.scenario() == state.selection().index()
                        ? preview
                        : preview.choosing(state.selection().index()));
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
        EditorState next = changed.derived();
        state = next.withEvaluation(
                evaluator.evaluate(next.design(), next.situation(), Evaluation.Focus.of(next), meanwhile));
        if (publishing) {
            return;
        }
        publishing = true;
        try {
            for (EditorState shown = null; shown != state; ) {
                shown = state;
                List.copyOf(listeners).forEach(listener -> listener.accept(state));
            }
        } finally {
            publishing = false;
        }
    }
}
