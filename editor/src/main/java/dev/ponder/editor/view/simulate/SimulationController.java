package dev.ponder.editor.view.simulate;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Scenario;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.simulation.RunSamples;
import dev.ponder.editor.view.timeline.Viewport;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.link.Frame;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Plays the chosen scenario in the background whenever it changes, and holds the results that the tab draws. */
final class SimulationController {
    /** A run that is out of date may go on for this long, so that a drag shows results while it lasts. */
    private static final long GRACE_NANOS = Duration.ofMillis(250).toNanos();

    private record MomentRequest(SimulationRequest of, int lane, double time) {}

    private record Moment(MomentRequest request, Frame frame) {}

    final SimulationChoices choices = new SimulationChoices();
    private final Workspace workspace;
    private final Runnable changed;
    private final BackgroundWorker<SimulationRequest, SimulationResults> player;
    private final BackgroundWorker<MomentRequest, Moment> momentFinder;
    private volatile @Nullable SimulationRequest wanted;
    private volatile @Nullable MomentRequest wantedMoment;
    private @Nullable SimulationResults results;
    private @Nullable SimulationResults ghost;

    /** The latest results that are not of a drag. */
    private @Nullable SimulationResults settled;

    private Viewport viewport = Viewport.WHOLE;
    private int lane;

    SimulationController(Workspace workspace, Runnable changed) {
        this.workspace = workspace;
        this.changed = changed;
        player = new BackgroundWorker<>(
                workspace, request -> SimulationResults.of(request, checkpoint(() -> wanted == request)), this::show);
        momentFinder = new BackgroundWorker<>(
                workspace,
                request -> new Moment(
                        request,
                        request.of()
                                .simulation(request.lane(), checkpoint(() -> wantedMoment == request))
                                .frameAt(request.time())),
                this::show);
    }

    @Nullable
    SimulationResults results() {
        return results;
    }

    /** Returns the results from before the last change, if they can be compared. */
    @Nullable
    SimulationResults ghost() {
        return ghost;
    }

    boolean isUpToDate() {
        return results != null && results.request() == wanted;
    }

    /** Returns the lane whose steps and inputs are drawn. */
    int lane() {
        return results == null || lane >= results.lanes().size() ? 0 : lane;
    }

    Scenario scenario() {
        return workspace.now().preview().kept(workspace.now().design());
    }

    boolean isZoomed() {
        return !viewport.equals(Viewport.WHOLE);
    }

    PlotRange times() {
        return viewport.range(extent());
    }

    /** Plays it again if anything that it depends on has changed. */
    void refresh() {
        EditorState state = workspace.now();
        Scenario scenario = scenario();
        if (scenario.simulation().mistake() != null) {
            stop();
            return;
        }
        SimulationRequest before = wanted;
        if (before == null
                || before.scenario() != state.preview().scenario()
                || before.settings().seconds() != scenario.simulation().seconds()) {
            viewport = Viewport.WHOLE;
        }
        SimulationRequest request = new SimulationRequest(
                state.evaluation().scorer(),
                state.preview().scenario(),
                choices.lanes(state),
                scenario.simulation(),
                scenario.expect(),
                new RunSamples.Request(times().min(), times().max(), choices.inputs(state.catalog())),
                state.isDragging() || !state.isEvaluated());
        if (!request.equals(before)) {
            wanted = request;
            player.ask(request);
        }
    }

    void stop() {
        wanted = null;
        wantedMoment = null;
        results = null;
        settled = null;
        ghost = null;
    }

    void zoom(double around, double notches) {
        view(viewport.zoomed(extent(), around, Math.pow(1.25, notches), Viewport.WHOLE));
    }

    /** Moves the view by a share of its width. */
    void scroll(double share) {
        view(isZoomed() ? viewport.moved(extent(), share * times().length()) : viewport);
    }

    /** Has the whole window show a time of one lane's first run. */
    void showMoment(int inLane, double time) {
        if (results != null) {
            lane = inLane;
            MomentRequest request = new MomentRequest(results.request(), lane(), time);
            wantedMoment = request;
            momentFinder.ask(request);
            view(viewport.showing(extent(), Math.max(0, Math.min(results.seconds(), time))));
        }
    }

    /** Returns the time of the moment that the window shows, or NaN. */
    double cursor() {
        Frame moment = workspace.now().preview().moment();
        return moment == null ? Double.NaN : requireNonNull(moment.time());
    }

    private void view(Viewport next) {
        viewport = next;
        changed.run();
    }

    private Viewport.Extent extent() {
        return new Viewport.Extent(0, scenario().simulation().seconds());
    }

    private void show(SimulationResults played) {
        if (wanted == null) {
            return;
        }
        SimulationResults before = settled;
        boolean differs = before != null && !before.request().playsLike(played.request());
        if (differs) {
            ghost = before;
        }
        if (ghost != null && !ghost.request().isComparableTo(played.request())) {
            ghost = null;
        }
        results = played;
        if (!played.request().dragged()) {
            settled = played;
            // During a drag the moment's values stay, so that the marker on the curve does not move under the mouse.
            if (differs && !Double.isNaN(cursor()) && !workspace.now().preview().showsGame()) {
                showMoment(lane, cursor());
            }
        }
        changed.run();
    }

    private void show(Moment moment) {
        if (wantedMoment != null
                && moment.request().of().scenario() == workspace.now().preview().scenario()) {
            workspace.showMoment(moment.frame());
        }
    }

    private static Runnable checkpoint(BooleanSupplier isWanted) {
        long started = System.nanoTime();
        return () -> {
            if (!isWanted.getAsBoolean() && System.nanoTime() - started > GRACE_NANOS) {
                throw new CancellationException();
            }
        };
    }
}
