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

/** Decides what the map varies: the designer's choice for this design while it can be had, or else what matters most. */
final class MapAxes {
    private record Question(Scorer scorer, Situation situation, Set<Input> favoured) {}

    private final Workspace workspace;
    private final Settings settings;
    private final Runnable changed;
    private final BackgroundWorker<Question, List<InputAxis>> adviser;
    private List<InputAxis> advised = List.of();
    private List<InputAxis> shown = List.of();
    private List<Object> advisedFor = List.of();

    MapAxes(Workspace workspace, Settings settings, Runnable changed) {
        this.workspace = workspace;
        this.settings = settings;
        this.changed = changed;
        adviser = new BackgroundWorker<>(
                workspace,
                question -> AxisChooser.choose(question.scorer(), question.situation(), question.favoured()),
                dials -> {
                    advised = dials;
                    changed.run();
                });
    }

    /** Returns the dial across, then the one up. There may be one, or none. */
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

    /** Takes none to leave the choice to Ponder again. */
    void choose(List<InputAxis> dials) {
        settings.put(key(), dials.stream().map(InputAxis::name).collect(joining("\n")));
        advised = dials.isEmpty() ? advised : dials;
        shown = advised;
        advisedFor = List.of();
        changed.run();
    }

    void follow() {
        EditorState work = workspace.now();
        List<String> names = settings.text(key(), "").lines().toList();
        List<InputAxis> chosen = found(names, shown);
        if (!names.isEmpty() && chosen.size() == names.size()) {
            shown = chosen;
            return;
        }
        shown = found(advised.stream().map(InputAxis::name).toList(), advised);
        List<Object> occasion = occasion(work);
        if (!occasion.equals(advisedFor) && !work.isDragging()) {
            advisedFor = occasion;
            adviser.ask(new Question(scorer(), work.situation(), work.inputsInUse()));
        }
    }

    /** Values and curves are no part of it, so that the axes hold still while those change. */
    private List<Object> occasion(EditorState work) {
        return Arrays.asList(
                key(),
                work.selection(),
                work.preview().source(),
                work.preview().scenario(),
                work.preview().agent(),
                work.preview().frame() == null,
                scorer().design().inputs(),
                shown.size() < advised.size(),
                advised.isEmpty() && work.situation().targets().isEmpty());
    }

    /** Finds dials by name, each for the target that it had if that is still there, or else for the selection's. */
    private List<InputAxis> found(List<String> names, List<InputAxis> before) {
        EditorState work = workspace.now();
        List<String> ids =
                work.situation().targets().stream().map(TargetState::id).toList();
        List<InputAxis> dials = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String had = i < before.size() ? before.get(i).target() : null;
            String target = !Input.belongsToTarget(name) || ids.isEmpty()
                    ? null
                    : had != null && ids.contains(had) ? had : requireNonNullElse(work.target(), ids.get(0));
            Stream<InputAxis> named = InputAxis.of(scorer().design(), target)
                    .filter(it -> it.name().equals(name));
            dials.addAll(AxisChooser.usable(scorer(), named.limit(1)));
        }
        return dials.stream().distinct().toList();
    }

    private Scorer scorer() {
        return workspace.now().evaluation().scorer();
    }

    private String key() {
        Document document = workspace.now().document();
        return "map " + (document == null ? "" : document.title());
    }
}
