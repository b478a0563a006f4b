package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Input;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.map.AxisChooser;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses the map's axes: the user's saved choice while those inputs exist, or else the inputs with the most influence.
 */
final class MapAxes {
    private record Request(Scorer scorer, Situation situation, Set<Input> preferred) {}

    private final Workspace workspace;
    private final Settings settings;
    private final Runnable changed;
    private final BackgroundWorker<Request, List<InputAxis>> worker;
    private List<InputAxis> automatic = List.of();
    private List<InputAxis> shown = List.of();
    private List<Object> chosenFor = List.of();

    MapAxes(Workspace workspace, Settings settings, Runnable changed) {
        this.workspace = workspace;
        this.settings = settings;
        this.changed = changed;
        worker = new BackgroundWorker<>(
                workspace,
                request -> AxisChooser.choose(request.scorer(), request.situation(), request.preferred()),
                axes -> {
                    automatic = axes;
                    changed.run();
                });
    }

    /** Returns the x axis, then the y axis. There may be only one, or none. */
    List<InputAxis> shown() {
        return shown;
    }

    List<InputAxis> offered() {
        return AxisChooser.usable(
                scorer(), InputAxis.all(scorer().design(), workspace.now().situation()).stream());
    }

    boolean isChosen() {
        return !settings.text(key(), "").isEmpty();
    }

    /** Saves the user's choice. An empty list goes back to choosing automatically. */
    void choose(List<InputAxis> axes) {
        settings.put(key(), axes.stream().map(InputAxis::name).collect(joining("\n")));
        automatic = axes.isEmpty() ? automatic : axes;
        shown = automatic;
        chosenFor = List.of();
        changed.run();
    }

    void follow() {
        EditorState state = workspace.now();
        List<String> names = settings.text(key(), "").lines().toList();
        List<InputAxis> chosen = lookUp(names, shown);
        if (!names.isEmpty() && chosen.size() == names.size()) {
            shown = chosen;
            return;
        }
        shown = lookUp(automatic.stream().map(InputAxis::name).toList(), automatic);
        List<Object> context = context(state);
        if (!context.equals(chosenFor) && !state.isDragging()) {
            chosenFor = context;
            worker.ask(new Request(scorer(), state.situation(), state.inputsInUse()));
        }
    }

    /** The axes are chosen again when this changes. It omits values and curves, so that they stay put during edits. */
    private List<Object> context(EditorState state) {
        return Arrays.asList(
                key(),
                state.selection(),
                state.preview().source(),
                state.preview().scenario(),
                state.preview().agent(),
                state.preview().frame() == null,
                scorer().design().inputs(),
                shown.size() < automatic.size(),
                automatic.isEmpty() && state.situation().targets().isEmpty());
    }

    /** Looks up axes by name. Each keeps its target if that still exists, or else takes the selected target. */
    private List<InputAxis> lookUp(List<String> names, List<InputAxis> before) {
        EditorState state = workspace.now();
        List<String> ids =
                state.situation().targets().stream().map(TargetState::id).toList();
        List<InputAxis> axes = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String had = i < before.size() ? before.get(i).target() : null;
            String target = !Input.belongsToTarget(name) || ids.isEmpty()
                    ? null
                    : had != null && ids.contains(had) ? had : requireNonNullElse(state.target(), ids.get(0));
            Stream<InputAxis> named = InputAxis.of(scorer().design(), target)
                    .filter(it -> it.name().equals(name));
            axes.addAll(AxisChooser.usable(scorer(), named.limit(1)));
        }
        return axes.stream().distinct().toList();
    }

    private Scorer scorer() {
        return workspace.now().evaluation().scorer();
    }

    private String key() {
        Document document = workspace.now().document();
        return "map " + (document == null ? "" : document.title());
    }
}
