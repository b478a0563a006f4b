package dev.ponder.editor.view.situation;

import dev.ponder.design.Input;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.miginfocom.swing.MigLayout;

/** A control for each pinned input. They sit under the game's own values, so that pinning one moves no row. */
@SuppressWarnings("serial")
final class PinnedInputs extends Form {
    private record Row(PinnedValues.Key key, Input input) {}

    PinnedInputs(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected List<Row> shape(EditorState state) {
        return state.preview().debugSources().pins().keys().stream()
                .flatMap(key ->
                        Stream.ofNullable(state.catalog().input(key.input())).map(input -> new Row(key, input)))
                .toList();
    }

    @Override
    protected void build(Bindings bind) {
        Workspace workspace = bind.workspace();
        Supplier<PinnedValues> current =
                () -> bind.state().preview().debugSources().pins();
        setLayout(new MigLayout("insets 0 13 6 8, gap 4 2, fillx, wrap 3", "[30%!,fill][0:0,grow,fill][]", ""));
        String tip = "The ranking uses these in place of what the game sends. The game is not told.";
        add(Controls.withTip(Controls.heading("Pinned"), tip), "span 3, split 2, growx");
        add(
                Controls.button("Unpin all", "link", () -> workspace.pin(pins -> pins.without(key -> true))),
                "growx 0, wrap");
        for (Row row : shape(bind.state())) {
            PinnedValues.Key key = row.key();
            String label = (key.target() == null ? "" : key.target() + " · ")
                    + row.input().stateName();
            add(Controls.withTip(Controls.label(label, ""), label), "wmin 0");
            Supplier<Value> getter =
                    () -> row.input().interpret(current.get().get(key)).value();
            Consumer<Value> setter =
                    value -> workspace.pin(pins -> pins.get(key) == null ? pins : pins.with(key, value));
            add(ValueControls.of(bind, row.input(), "Pinned " + label, getter, setter));
            add(Controls.iconButton(
                    StatusIcons::cross, "Unpin " + label, () -> workspace.pin(pins -> pins.without(key::equals))));
        }
    }
}
