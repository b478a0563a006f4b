package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.TargetKind;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.RevertButton;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The page of a kind of target: the defaults that it gives its targets, its capacity, and what uses it. */
@SuppressWarnings("serial")
final class KindPage extends Page {
    KindPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        TargetKind kind = (TargetKind) requireNonNull(state.selected());
        return List.of(
                state.selection(),
                inputs(state.catalog()),
                strayKeys(state.catalog(), kind),
                hasCapacity(state.catalog(), kind),
                UseList.places(state));
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<TargetKind> kind = new EditedEntry<>(bind, place, TargetKind.class);
        Catalog catalog = bind.state().catalog();
        add(kind.note(TargetKind::withNote));
        if (hasCapacity(catalog, kind.get())) {
            WrappingGrid fields = WrappingGrid.forFields();
            fields.field(
                    kind.number("Capacity", TargetKind::capacity, (it, capacity) -> {
                        InvalidValueException.unless(capacity >= 1, "It must be 1 or more");
                        return it.withCapacity(wholeNumber(capacity));
                    }),
                    "How many characters may claim one such target at a time.");
            add(fields);
        }
        heading("Defaults");
        hint(
                bind,
                inputs(catalog).isEmpty()
                        ? "Each input that belongs to the target gets a control here."
                        : "A target of this kind has these values, unless the game or a scenario gives it others. Those that you leave alone follow the input's own default.");
        JPanel table = Controls.panel(
                "insets 0, gap 12 2, fillx, wrap 2", "[60:140:140,fill][120:340:340,grow,fill]0:push", "");
        inputs(catalog).forEach(input -> addDefault(table, kind, input));
        add(table);
        for (String key : strayKeys(catalog, kind.get())) {
            row(Controls.button(
                    "Drop the value of " + key,
                    "",
                    () -> kind.set("Default", it -> it.withState(it.state().without(key)))));
        }
        UseList.addTo(this, bind, "Nothing yet. Name it among a goal's targets, or count it in a formula.");
    }

    private static void addDefault(JPanel table, EditedEntry<TargetKind> kind, Input input) {
        Bindings bind = kind.bind();
        String key = input.stateName();
        BooleanSupplier isSet = () -> kind.get().state().get(key) != null;
        JLabel label = Controls.withTip(Controls.label(key, ""), input.note());
        bind.always(() -> Controls.styled(label, isSet.getAsBoolean() ? "strong" : "soft"));
        JPanel controls = ValueControls.of(
                bind,
                input,
                "Default " + key,
                () -> input.interpret(kind.get().state().get(key)).value(),
                value -> bind.workspace()
                        .nudge(
                                "Change Default of " + key,
                                kind.applied(it -> it.withState(it.state().with(key, value)))));
        table.add(label, "wmin 0");
        table.add(RevertButton.after(
                controls,
                bind,
                "default " + key,
                isSet,
                () -> "Go back to the input's own default: "
                        + ValueControls.show(input, input.interpret(null).value()) + ".",
                () -> kind.edit("Revert Default", it -> it.withState(it.state().without(key)))));
    }

    private static boolean hasCapacity(Catalog catalog, TargetKind kind) {
        return catalog.reads("taken") || kind.capacity() < 1;
    }

    private static List<Input> inputs(Catalog catalog) {
        return catalog.design().inputs().stream()
                .filter(input -> input.belongsToTarget() && !input.isDerived() && !input.isTargetKind())
                .toList();
    }

    /** Returns the keys of its state that have no control, since no input takes them. */
    private static List<String> strayKeys(Catalog catalog, TargetKind kind) {
        return kind.state().values().keySet().stream()
                .filter(key -> Stream.ofNullable(catalog.stateInput(key, true))
                        .allMatch(input -> input.isDerived() || input.isTargetKind()))
                .toList();
    }
}
