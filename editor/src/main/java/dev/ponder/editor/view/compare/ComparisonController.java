package dev.ponder.editor.view.compare;

import dev.ponder.design.Design;
import dev.ponder.editor.comparison.BehaviourDiff;
import dev.ponder.editor.comparison.Change;
import dev.ponder.editor.comparison.DesignDiff;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.UndoHistory;
import dev.ponder.editor.workspace.Workspace;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compares the open design with another version in the background, again after each edit. */
public final class ComparisonController {
    /** The version to compare with. That of the saved file follows each save. */
    private record Source(String title, Function<EditorState, Design> design, UndoHistory opened) {}

    private record Request(Design before, Design after) {
        boolean is(@Nullable Request other) {
            return other != null && before == other.before && after == other.after;
        }
    }

    private record Compared(
            Request request, DesignDiff diff, @Nullable BehaviourDiff behaviour) {}

    private final Workspace workspace;
    private final BackgroundWorker<Request, Compared> changes;
    private final BackgroundWorker<Compared, Compared> behaviour;
    private @Nullable Source source;
    private volatile @Nullable Request wanted;
    private @Nullable Compared compared;

    public ComparisonController(Workspace workspace) {
        this.workspace = workspace;
        changes = new BackgroundWorker<>(
                workspace,
                request -> new Compared(request, new DesignDiff(request.before(), request.after()), null),
                this::show);
        behaviour = new BackgroundWorker<>(
                workspace,
                found -> new Compared(found.request(), found.diff(), BehaviourDiff.of(found.diff(), () -> {
                    if (wanted != found.request()) {
                        throw new CancellationException();
                    }
                })),
                this::show);
        workspace.listen(this::follow);
    }

    public void compareWith(String title, Function<EditorState, Design> design) {
        source = new Source(title, design, workspace.now().history());
        compared = null;
        wanted = null;
        workspace.notifyListeners();
    }

    public boolean isActive() {
        return source != null;
    }

    void close() {
        source = null;
        workspace.notifyListeners();
    }

    String title() {
        return source == null ? "" : source.title();
    }

    /** Returns the latest changes that are known, or null. */
    @Nullable
    DesignDiff diff() {
        return compared == null ? null : compared.diff();
    }

    @Nullable
    BehaviourDiff behaviour() {
        return compared == null ? null : compared.behaviour();
    }

    /** Returns whether {@link #diff} is of the design on screen, so that its places hold. */
    boolean isUpToDate() {
        return compared != null && compared.request().after() == workspace.now().design();
    }

    void takeBack(Change change) {
        workspace.commitPendingEdit();
        DesignDiff diff = diff();
        if (diff != null && isUpToDate()) {
            workspace.replaceDesign("Take Back a Change", diff.without(change));
        }
    }

    private void follow(EditorState state) {
        if (source == null || !source.opened().hasSameOrigin(state.history())) {
            source = null;
            wanted = null;
            compared = null;
        } else if (!state.isDragging()) {
            Request request = new Request(source.design().apply(state), state.design());
            if (!request.is(wanted)) {
                wanted = request;
                changes.ask(request);
            }
        }
    }

    private void show(Compared found) {
        if (found.request() == wanted) {
            compared = found;
            if (found.behaviour() == null) {
                behaviour.ask(found);
            }
            workspace.notifyListeners();
        }
    }
}
