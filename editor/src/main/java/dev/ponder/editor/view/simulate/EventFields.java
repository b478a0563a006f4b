package dev.ponder.editor.view.simulate;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Effect;
import dev.ponder.design.FormulaEffect;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.Scenario;
import dev.ponder.design.SimulationEvent;
import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.view.formula.PlacedFormulaField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.kit.TimeFields;
import dev.ponder.program.InputType;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The fields of one event: when it happens, the targets that it removes and adds, and the inputs that it changes. */
final class EventFields {
    private final Bindings bind;
    private final Editable<SimulationEvent> event;
    private final JPanel panel = Controls.panel("insets 4 18 8 14, gap 6 5, fillx", "[58!][0:0,grow,fill][]", "");

    private EventFields(Editable<SimulationEvent> event) {
        this.event = event;
        bind = event.bind();
    }

    static Object shape(SimulationEvent event) {
        return List.of(
                event.effects().size(), event.add().size(), event.remove().size());
    }

    static JPanel of(Editable<SimulationSettings> settings, EventSelection selection) {
        int position = selection.selected();
        EditedList<SimulationEvent> events =
                new EditedList<>(settings.part(SimulationSettings::events, SimulationSettings::withEvents));
        EventFields fields = new EventFields(events.item(position).withUndoName("Change Event"));
        fields.addTimes(() -> selection.select(-1), () -> {
            selection.select(-1);
            events.remove("Remove Event", position);
        });
        fields.addChanges();
        return fields.panel;
    }

    private void addTimes(Runnable done, Runnable delete) {
        JPanel row = Controls.panel("insets 0, gap 6 0, nogrid, fillx", "", "[24!,fill]");
        row.add(
                Controls.withTip(
                        TimeFields.of(event, "Event time", SimulationEvent::at, SimulationEvent::withAt),
                        "From the start of the simulation."),
                "w 60:100:100");
        row.add(Controls.label("and every", "muted"));
        JTextField every =
                TimeFields.optional(event, "Event repeats", SimulationEvent::every, SimulationEvent::withEvery);
        every.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "only once");
        row.add(every, "w 60:100:100");
        row.add(Controls.named(Controls.button("Delete", "small", delete), "Delete event"), "gapleft push");
        row.add(Controls.named(Controls.button("Done", "small primary", done), "Close event"));
        panel.add(Controls.label("Event at", "muted"));
        panel.add(row, "span, wrap");
    }

    private void addChanges() {
        EditedList<String> removed = new EditedList<>(event.part(SimulationEvent::remove, SimulationEvent::withRemove));
        EditedList<TargetState> added = new EditedList<>(event.part(SimulationEvent::add, SimulationEvent::withAdd));
        EditedList<Effect> effects =
                new EditedList<>(event.part(SimulationEvent::effects, SimulationEvent::withEffects));
        addRows("removes", removed, (id, name) -> bind.label("", id::get));
        addRows("adds", added, (target, name) -> bind.label("", () -> describe(target.get())));
        addRows(
                "does",
                effects,
                (effect, name) -> new PlacedFormulaField(PlacedFormula.Role.EVENT)
                        .of(name, "Change Event", effect.part(Effect::text, (old, text) -> new FormulaEffect(text))));
        JPanel links = Controls.panel("insets 0, gap 2 0, nogrid", "", "");
        links.add(link(
                "a change",
                () -> bind.state().design().inputs().stream()
                        .filter(input -> !input.isDerived() && !input.isTargetKind())
                        .map(input ->
                                new Picker.Choice(input.name(), input.type().word(), () -> addEffect(input)))));
        links.add(bind.visibleWhen(
                () -> !SituationEdits.kinds(bind.state().catalog()).isEmpty(),
                link(
                        "a new target",
                        () -> SituationEdits.kinds(bind.state().catalog()).stream()
                                .map(kind -> new Picker.Choice(
                                        kind,
                                        "kind",
                                        () -> added.add(
                                                "Change Event",
                                                new TargetState(
                                                        NewEntries.unusedName(kind, ids()), kind, State.EMPTY)))))));
        links.add(bind.visibleWhen(
                () -> !ids().isEmpty(),
                link(
                        "a removal",
                        () -> ids().stream()
                                .map(id -> new Picker.Choice(id, "target", () -> removed.add("Change Event", id))))));
        BooleanSupplier hasTarget = () -> effects.size() > 0 && !ids().isEmpty();
        links.add(bind.visibleWhen(hasTarget, Controls.label("target means", "muted")), "gapleft 14");
        links.add(
                bind.visibleWhen(
                        hasTarget,
                        bind.optionalName(
                                "Event target",
                                "none",
                                this::ids,
                                () -> event.get().target(),
                                id -> event.set("Event", it -> it.withTarget(id)))),
                "gapleft 6, w 60:130:130, h 24!");
        panel.add(Controls.label("Add", "caption"));
        panel.add(links, "span, wmin 0");
    }

    private <T> void addRows(String verb, EditedList<T> list, BiFunction<Editable<T>, String, JComponent> control) {
        for (int i = 0; i < list.size(); i++) {
            int position = i;
            String name = "Event " + verb + " " + (i + 1);
            panel.add(Controls.label(i == 0 ? verb : "and", "muted"), "top, h 24!");
            panel.add(control.apply(list.item(i), name), "top, wmin 0, hmin 24");
            panel.add(
                    Controls.iconButton(
                            StatusIcons::cross,
                            "Remove what it " + verb + " " + (i + 1),
                            () -> list.remove("Change Event", position)),
                    "top, h 24!, wrap");
        }
    }

    private void addEffect(Input input) {
        Value value = input.type() == InputType.NUMBER
                ? new Value.Scalar(input.max())
                : input.type().isTrueOrFalse()
                        ? InputCondition.TRUE
                        : input.withDefaultValue(null).interpret(null).value();
        Effect effect = new FormulaEffect(new InputEffect(input.name(), false, value).text());
        String likeliest = Stream.concat(event.get().add().stream().map(TargetState::id), ids().stream())
                .findFirst()
                .orElse(null);
        event.set(
                "Event",
                it -> it.withEffects(EditedList.copy(it.effects(), all -> all.add(effect)))
                        .withTarget(it.target() == null && input.belongsToTarget() ? likeliest : it.target()));
        PlacedFormulaField.focus("Event does " + event.get().effects().size());
    }

    private static JButton link(String text, Supplier<Stream<Picker.Choice>> choices) {
        return Controls.named(
                Controls.opener(
                        text,
                        "link",
                        button -> Picker.show(button, choices.get().toList(), false)),
                "Add " + text);
    }

    /** Returns the id of every target that the scenario ever has. */
    private List<String> ids() {
        Scenario scenario = bind.state().preview().kept(bind.state().design());
        return Stream.concat(
                        bind.state().catalog().situation(scenario).targets().stream(),
                        scenario.simulation().events().stream().flatMap(it -> it.add().stream()))
                .map(TargetState::id)
                .distinct()
                .toList();
    }

    private static String describe(TargetState target) {
        return target.id()
                + (target.kind().isBlank() ? "" : ", of the kind " + target.kind())
                + target.state().values().entrySet().stream()
                        .map(value ->
                                ", " + value.getKey() + " " + value.getValue().text())
                        .collect(Collectors.joining());
    }
}
