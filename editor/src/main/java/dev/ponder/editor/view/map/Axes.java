package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Input;
import dev.ponder.editor.analysis.Dial;
import dev.ponder.editor.analysis.map.Influence;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.workspace.Background;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Decides what the map varies: the designer's choice for this design while it can be had, or else what matters most. */
final class Axes {
    private record Question(Scorer scorer, Situation situation, Set<Input> favoured) {}

    private final Workspace workspace;
    private final Settings settings;
    private final Runnable changed;
    private final Background<Question, List<Dial>> adviser;
    private List<Dial> advised = List.of();
    private List<Dial> shown = List.of();
    private List<Object> advisedFor = List.of();

    Axes(Workspace workspace, Settings settings, Runnable changed) {
        this.workspace = workspace;
        this.settings = settings;
        this.changed = changed;
        adviser = new Background<>(
                workspace,
                question -> Influence.strongest(question.scorer(), question.situation(), question.favoured()),
                dials -> {
                    advised = dials;
                    changed.run();
                });
    }

    /** Returns the dial across, then the one up. There may be one, or none. */
    List<Dial> shown() {
        return shown;
    }

    List<Dial> offered() {
        return Influence.dials(
                scorer(), Dial.all(scorer().design(), workspace.now().situation()).stream());
    }

    boolean isChosen() {
        return !settings.text(key(), "").isEmpty();
    }

    /** Takes none to leave the choice to Ponder again. */
    void choose(List<Dial> dials) {
        settings.put(key(), dials.stream().map(Dial::name).collect(joining("\n")));
        advised = dials.isEmpty() ? advised : dials;
        shown = advised;
        advisedFor = List.of();
        changed.run();
    }

    void follow() {
        Work work = workspace.now();
        List<String> names = settings.text(key(), "").lines().toList();
        List<Dial> chosen = found(names, shown);
        if (!names.isEmpty() && chosen.size() == names.size()) {
            shown = chosen;
            return;
        }
        List<Dial> left = found(advised.stream().map(Dial::name).toList(), advised);
        List<Object> occasion = occasion(work);
        if (!occasion.equals(advisedFor) && !work.isDragging()) {
            advisedFor = occasion;
            adviser.ask(new Question(scorer(), work.situation(), work.inputsInUse()));
        }
        shown = left;
    }

    /** Values and curves are no part of it, so that the axes hold still while those change. */
    private List<Object> occasion(Work work) {
        return Arrays.asList(
                key(),
                work.selection(),
                work.bench().source(),
                work.bench().scenario(),
                work.bench().agent(),
                work.bench().frame() == null,
                scorer().design().inputs(),
                found(advised.stream().map(Dial::name).toList(), advised).size() < advised.size(),
                advised.isEmpty() && work.situation().targets().isEmpty());
    }

    /** Finds dials by name, each for the target that it had if that is still there, or else for the selection's. */
    private List<Dial> found(List<String> names, List<Dial> before) {
        Work work = workspace.now();
        List<String> ids = work.situation().targets().stream().map(Target::id).toList();
        List<Dial> dials = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String had = i < before.size() ? before.get(i).target() : null;
            String target = !Input.belongsToTarget(name) || ids.isEmpty()
                    ? null
                    : had != null && ids.contains(had) ? had : requireNonNullElse(work.target(), ids.get(0));
            dials.addAll(Influence.dials(
                    scorer(),
                    Dial.of(scorer().design(), target)
                            .filter(dial -> dial.name().equals(name))
                            .limit(1)));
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
