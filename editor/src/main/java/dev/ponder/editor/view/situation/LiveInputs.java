package dev.ponder.editor.view.situation;

import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.editor.view.kit.Line;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.JComponent;

/** The state that the game sends, to be read and not changed. */
final class LiveInputs {
    private static final int ROW_HEIGHT = 24;
    private static final int OPEN_TARGETS = 3;

    private final Workspace workspace;
    private final InputFilter filter;
    private final LineList<LiveLine> list = new LineList<>("Live state", ROW_HEIGHT, line -> {}, this::toggle);
    private final Map<Object, Boolean> chosenFolds = new HashMap<>();

    LiveInputs(Workspace workspace, InputFilter filter) {
        this.workspace = workspace;
        this.filter = filter;
    }

    JComponent list() {
        return list;
    }

    void refresh() {
        Work work = workspace.now();
        List<LiveLine> lines = new ArrayList<>();
        if (work.bench().frame() != null) {
            Situation situation = work.situation();
            Set<Input> inUse = work.inputsInUse();
            filter.inputs(work, false)
                    .forEach(input -> lines.add(new LiveLine.Reading(
                            input.name(), input, situation.state().get(input.stateName()), inUse.contains(input))));
            List<Input> targetInputs = filter.inputs(work, true);
            for (int i = 0; i < situation.targets().size(); i++) {
                Target target = situation.targets().get(i);
                Object key = List.of(target.id());
                boolean open = chosenFolds.getOrDefault(key, i < OPEN_TARGETS);
                lines.add(new LiveLine.Heading(
                        key, "TARGET   " + target.id() + " · " + target.kind(), Line.Fold.of(true, open)));
                if (open) {
                    targetInputs.forEach(input -> lines.add(new LiveLine.Reading(
                            List.of(key, input.name()),
                            input,
                            target.state().get(input.stateName()),
                            inUse.contains(input))));
                }
            }
            if (!ScenarioInputs.summary(situation).isEmpty()) {
                lines.add(new LiveLine.Heading(
                        Section.PROFILE, "CHARACTER   " + ScenarioInputs.summary(situation), Line.Fold.NONE));
            }
        }
        list.show(lines);
    }

    private void toggle(LiveLine line) {
        chosenFolds.put(line.key(), line.fold() != Line.Fold.OPEN);
        refresh();
    }
}
