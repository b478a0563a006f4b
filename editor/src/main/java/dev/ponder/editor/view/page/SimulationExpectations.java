package dev.ponder.editor.view.page;

import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Expectation.Bounds;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.PlacedFormula;
import dev.ponder.editor.edit.SimulationEdits;
import dev.ponder.editor.view.formula.PlacedFormulaField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.kit.TimeFields;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The rows on a scenario's page that say what every run of its simulation must come to. */
final class SimulationExpectations {
    private final Page page;
    private final Bindings bind;

    private SimulationExpectations(Page page, Editable<Expectation> expect) {
        this.page = page;
        bind = expect.bind();
    }

    static Object shape(Design design, Expectation expect) {
        return List.of(
                SimulationEdits.simulates(design),
                expect.time().size(),
                expect.starts().size(),
                expect.always().size(),
                expect.atEnd().size());
    }

    /** Adds nothing to the page of a design that is not simulated. */
    static void addTo(Page page, Editable<Expectation> expect) {
        if (!SimulationEdits.simulates(expect.bind().state().design())) {
            return;
        }
        SimulationExpectations rows = new SimulationExpectations(page, expect);
        page.heading("Expect of its simulation");
        JPanel links = Controls.panel("insets 0, gap 2 0, nogrid", "", "");
        links.add(Controls.label("Add", "caption"));
        links.add(
                rows.addRanges("time", true, new EditedList<>(expect.part(Expectation::time, Expectation::withTime))),
                "wmin 0");
        links.add(
                rows.addRanges(
                        "starts", false, new EditedList<>(expect.part(Expectation::starts, Expectation::withStarts))),
                "wmin 0");
        links.add(
                rows.addConditions(
                        "Always", new EditedList<>(expect.part(Expectation::always, Expectation::withAlways))),
                "wmin 0");
        links.add(
                rows.addConditions(
                        "At the end", new EditedList<>(expect.part(Expectation::atEnd, Expectation::withAtEnd))),
                "wmin 0");
        page.add(links);
    }

    /** Returns the link that adds another. */
    private JButton addRanges(String noun, boolean isTime, EditedList<Bounds> ranges) {
        Supplier<List<String>> others = () -> bind.state().catalog().goalNames().stream()
                .filter(goal -> ranges.list().get().stream().noneMatch(range -> Names.same(range.goal(), goal)))
                .toList();
        for (int i = 0; i < ranges.size(); i++) {
            int position = i;
            Editable<Bounds> range = ranges.item(i);
            String of = " " + noun + " " + (i + 1);
            BiFunction<Bounds, Double, Bounds> setLowest =
                    (it, low) -> new Bounds(it.goal(), low, Math.max(low, it.highest()));
            BiFunction<Bounds, Double, Bounds> setHighest =
                    (it, high) -> new Bounds(it.goal(), Math.min(high, it.lowest()), high);
            page.row(
                    range.nameChoice(
                            "Goal of" + of,
                            others,
                            Bounds::goal,
                            (it, goal) -> new Bounds(goal, it.lowest(), it.highest())),
                    Controls.label(isTime ? "takes from" : "starts from", "muted"),
                    isTime
                            ? TimeFields.of(range, "Lowest" + of, Bounds::lowest, setLowest)
                            : range.number("Lowest" + of, Bounds::lowest, setLowest),
                    Controls.label("to", "muted"),
                    isTime
                            ? TimeFields.of(range, "Highest" + of, Bounds::highest, setHighest)
                            : range.number("Highest" + of, Bounds::highest, setHighest),
                    Controls.iconButton(
                            StatusIcons::cross, "Remove" + of, () -> ranges.remove("Remove Expectation", position)));
        }
        return Controls.named(
                Controls.opener(
                        noun,
                        "link",
                        button -> Picker.show(
                                button,
                                others.get().stream()
                                        .map(goal -> new Picker.Choice(goal, "", () -> {
                                            double seconds = bind.state()
                                                    .preview()
                                                    .kept(bind.state().design())
                                                    .simulation()
                                                    .seconds();
                                            ranges.add(
                                                    "Add Expectation",
                                                    isTime ? new Bounds(goal, 0, seconds) : new Bounds(goal, 1, 1));
                                            page.focus("Lowest " + noun + " " + ranges.size());
                                        }))
                                        .toList(),
                                false)),
                "Expect " + noun);
    }

    private JButton addConditions(String lead, EditedList<Condition> conditions) {
        for (int i = 0; i < conditions.size(); i++) {
            int position = i;
            JPanel row = Controls.panel("insets 0, gap 4 0, fillx", "[82::][0:0,grow,fill][]", "[top]");
            row.add(Controls.label(i == 0 ? lead : "and", "muted"), "h 26!");
            row.add(new PlacedFormulaField(PlacedFormula.Role.CONDITION)
                    .of(
                            lead + " " + (i + 1),
                            "Change Expectation",
                            conditions.item(i).part(Condition::text, (old, text) -> new FormulaCondition(text))));
            row.add(
                    Controls.iconButton(
                            StatusIcons::cross,
                            "Remove " + lead.toLowerCase(Locale.ROOT) + " " + (i + 1),
                            () -> conditions.remove("Remove Expectation", position)),
                    "h 26!");
            page.add(row);
        }
        return Controls.named(
                Controls.button(lead.toLowerCase(Locale.ROOT), "link", () -> {
                    conditions.add("Add Expectation", new FormulaCondition("true"));
                    PlacedFormulaField.focus(lead + " " + conditions.size());
                }),
                "Expect " + lead.toLowerCase(Locale.ROOT));
    }
}
