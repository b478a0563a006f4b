package dev.ponder.editor.view.situation;

import dev.ponder.design.Input;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A control for each pinned input. They sit under the game's own values, so that pinning one moves no row. */
@SuppressWarnings("serial")
final class PinnedInputs extends JPanel {
    private record Row(PinnedValues.Key key, Input input) {}

    private final transient Workspace workspace;
    private transient Bindings bind;
    private transient List<Row> rows = List.of();

    PinnedInputs(Workspace workspace) {
        super(new MigLayout("insets 0 13 6 8, gap 4 2, fillx, wrap 3", "[30%!,fill][0:0,grow,fill][]", ""));
        this.workspace = workspace;
        bind = new Bindings(workspace);
    }

    void refresh() {
        EditorState work = workspace.now();
        List<Row> pinned = work.preview().debugSources().pins().keys().stream()
                .flatMap(key ->
                        Stream.ofNullable(work.catalog().input(key.input())).map(input -> new Row(key, input)))
                .toList();
        if (!pinned.equals(rows)) {
            rows = pinned;
            rebuild();
        }
        bind.refresh();
    }

    private void rebuild() {
        removeAll();
        bind = new Bindings(workspace);
        add(
                Controls.withTip(
                        Controls.heading("Pinned"),
                        "The ranking uses these in place of what the game sends. The game is not told."),
                "span 3, split 2, growx");
        add(
                Controls.button("Unpin all", "link", () -> workspace.pin(pins -> pins.without(key -> true))),
                "growx 0, wrap");
        for (Row row : rows) {
            PinnedValues.Key key = row.key();
            String label = (key.target() == null ? "" : key.target() + " · ")
                    + row.input().stateName();
            add(Controls.withTip(Controls.label(label, ""), label), "wmin 0");
            add(ValueControls.of(
                    bind,
                    row.input(),
                    "Pinned " + label,
                    () -> row.input()
                            .interpret(workspace
                                    .now()
                                    .preview()
                                    .debugSources()
                                    .pins()
                                    .get(key))
                            .value(),
                    value -> workspace.pin(pins -> pins.get(key) == null ? pins : pins.with(key, value))));
            add(Controls.iconButton(
                    StatusIcons::cross, "Unpin " + label, () -> workspace.pin(pins -> pins.without(key::equals))));
        }
        revalidate();
        repaint();
    }
}
