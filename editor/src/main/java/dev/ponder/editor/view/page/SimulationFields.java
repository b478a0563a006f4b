package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Input;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.TaskSimulation;
import dev.ponder.editor.edit.SimulationEdits;
import dev.ponder.editor.simulation.SimulationFormulas;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.view.formula.PlacedFormulaField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The fields that only a simulation reads, on the page of an input and of a simple task. */
final class SimulationFields {
    private static final String TITLE = "IN A SIMULATION";

    private final Bindings bind;
    private final JPanel rows = Controls.panel("insets 0, gap 4 6, fillx", "[82::][0:0,grow,fill][]0[]", "");
    private final JPanel links = Controls.panel("insets 0, gap 2 0, nogrid", "", "");

    private SimulationFields(Bindings bind) {
        this.bind = bind;
        rows.add(
                Controls.withTip(
                        Controls.label(TITLE, "heading"), "The Simulate tab reads these. A real game ignores them."),
                "span, gaptop 9, wrap");
        links.add(Controls.label("Add", "caption"));
    }

    static Object shape(TaskSimulation task) {
        return List.of(
                task.duration() != null,
                task.until() != null,
                List.copyOf(task.rates().keySet()),
                task.fails() != 0);
    }

    static JPanel of(EditedEntry<Input> input) {
        SimulationFields fields = new SimulationFields(input.bind());
        fields.addOptional(
                "Drift",
                "Drifts by",
                "Its change in a second: a number or a formula. It then stays within its range.",
                PlacedFormula.Role.RATE,
                input,
                Input::drift,
                Input::withDrift,
                () -> SimulationEdits.crossing(input.get(), fields.seconds()));
        if (input.get().drift() != null || input.get().wrap()) {
            fields.rows.add(
                    Controls.withTip(
                            input.check("Wraps round", Input::wrap, Input::withWrap),
                            "Past its max it starts again from its min, like the hour."),
                    "skip, span, wrap");
        }
        return fields.panel();
    }

    static JPanel of(Editable<TaskSimulation> task) {
        SimulationFields fields = new SimulationFields(task.bind());
        fields.addOptional(
                "Duration",
                "Takes",
                "The seconds that it takes: a number, or a formula that is worked out as it starts. With neither this nor an end, it takes 1.",
                PlacedFormula.Role.DURATION,
                task,
                TaskSimulation::duration,
                TaskSimulation::withDuration,
                () -> SimulationEdits.firstDuration(fields.seconds()));
        fields.addOptional(
                "Until",
                "Ends when",
                "A condition that ends it sooner. With no duration, only this ends it.",
                PlacedFormula.Role.CONDITION,
                task,
                TaskSimulation::until,
                TaskSimulation::withUntil,
                () -> "false");
        fields.addRates(task.part(TaskSimulation::rates, TaskSimulation::withRates));
        String tip = "The chance, from 0 to 1, that it ends in failure.";
        if (task.get().fails() == 0) {
            fields.addLink("chance to fail", tip, button -> task.edit("Add Chance to Fail", it -> it.withFails(0.1)));
        } else {
            fields.rows.add(Controls.withTip(Controls.label("Fails", "muted"), tip), "h 26!");
            fields.rows.add(
                    Controls.withTip(
                            task.number("Fails", TaskSimulation::fails, (it, chance) -> {
                                InvalidValueException.unless(chance >= 0 && chance <= 1, "It must be from 0 to 1");
                                return it.withFails(chance);
                            }),
                            tip),
                    "w 80!, h 26!");
            fields.rows.add(
                    Controls.iconButton(
                            StatusIcons::cross,
                            "Remove chance to fail",
                            () -> task.edit("Remove Chance to Fail", it -> it.withFails(0))),
                    "skip, h 26!, wrap");
        }
        return fields.panel();
    }

    private void addRates(Editable<Map<String, String>> rates) {
        String tip = "An input's change in a second while this runs, on top of its drift.";
        for (String input : rates.get().keySet()) {
            addFormula(
                    "Rate of " + input,
                    input,
                    tip,
                    PlacedFormula.Role.RATE,
                    rates.part(all -> requireNonNull(all.get(input)), (all, text) -> with(all, input, text)),
                    () -> rates.edit("Remove Rate", all -> with(all, input, null)));
        }
        addLink(
                "rate",
                tip,
                button -> Picker.show(
                        button,
                        bind.state().design().inputs().stream()
                                .filter(input -> SimulationEdits.canDrift(input)
                                        && Names.indexOf(List.copyOf(rates.get().keySet()), input.name()) < 0)
                                .map(input -> new Picker.Choice(input.name(), input.unit(), () -> {
                                    rates.edit(
                                            "Add Rate",
                                            all -> with(
                                                    all,
                                                    input.name(),
                                                    "-" + SimulationEdits.crossing(input, seconds() / 4)));
                                    PlacedFormulaField.focus("Rate of " + input.name());
                                }))
                                .toList(),
                        false));
    }

    /** Adds the row of a formula if it is set, and otherwise a link that sets it. */
    private <T> void addOptional(
            String name,
            String lead,
            String tip,
            PlacedFormula.Role role,
            Editable<T> owner,
            Function<T, @Nullable String> getter,
            BiFunction<T, @Nullable String, T> setter,
            Supplier<String> first) {
        if (getter.apply(owner.get()) == null) {
            addLink(name.toLowerCase(Locale.ROOT), tip, button -> {
                owner.edit("Add " + name, it -> setter.apply(it, first.get()));
                PlacedFormulaField.focus(name);
            });
        } else {
            addFormula(
                    name,
                    lead,
                    tip,
                    role,
                    owner.part(
                            it -> requireNonNullElse(getter.apply(it), ""),
                            (it, text) -> setter.apply(it, text.isEmpty() ? null : text)),
                    () -> owner.edit("Remove " + name, it -> setter.apply(it, null)));
        }
    }

    private void addFormula(
            String name, String lead, String tip, PlacedFormula.Role role, Editable<String> text, Runnable remove) {
        rows.add(Controls.withTip(Controls.label(lead, "muted"), tip), "top, h 26!, wmax 140");
        // A designer may well type a duration with its unit.
        Editable<String> typed = role != PlacedFormula.Role.DURATION
                ? text
                : text.part(
                        it -> it,
                        (old, it) -> TimeText.parse(it).stream()
                                .mapToObj(Decimals::exact)
                                .findFirst()
                                .orElse(it));
        rows.add(new PlacedFormulaField(role).of(name, "Change " + name, typed), "top");
        rows.add(bind.label("caption", () -> meaning(role, text.get())), "top, h 26!, wmax 170");
        rows.add(
                Controls.iconButton(StatusIcons::cross, "Remove " + name.toLowerCase(Locale.ROOT), remove),
                "top, h 26!, wrap");
    }

    private void addLink(String text, String tip, Consumer<JButton> action) {
        links.add(
                Controls.withTip(Controls.named(Controls.opener(text, "link", action), "Add " + text), tip), "wmin 0");
    }

    /** Gives the unit of a formula, and a constant in one that is easier to picture. */
    private String meaning(PlacedFormula.Role role, String text) {
        double constant = role == PlacedFormula.Role.CONDITION
                ? Double.NaN
                : SimulationFormulas.constant(bind.state().evaluation().scorer(), role, text);
        if (role == PlacedFormula.Role.DURATION) {
            return "seconds" + (constant >= TimeText.MINUTE ? ": " + TimeText.brief(constant) : "");
        }
        boolean slow = Math.abs(constant) < 1 && constant != 0;
        return role == PlacedFormula.Role.CONDITION
                ? ""
                : "a second"
                        + (!slow
                                ? ""
                                : seconds() >= 2 * TimeText.HOUR
                                        ? ": " + Rounding.brief(constant * TimeText.HOUR) + " an hour"
                                        : ": " + Rounding.brief(constant * TimeText.MINUTE) + " a minute");
    }

    private double seconds() {
        return bind.state().preview().kept(bind.state().design()).simulation().seconds();
    }

    private JPanel panel() {
        if (links.getComponentCount() > 1) {
            rows.add(links, "span, wmin 0");
        }
        return rows;
    }

    private static Map<String, String> with(Map<String, String> rates, String input, @Nullable String rate) {
        Map<String, String> changed = new LinkedHashMap<>(rates);
        changed.compute(input, (unused, old) -> rate == null || rate.isEmpty() ? null : rate);
        return changed;
    }
}
