package dev.ponder.editor.view.page;

import dev.ponder.design.Catalog;
import dev.ponder.design.Scenario;
import dev.ponder.editor.edit.ScenarioBases;
import dev.ponder.editor.edit.SituationField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.RevertButton;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** The part of a scenario's page that chooses its base, and lists what it changes and what it inherits. */
final class ScenarioBaseRows {
    private static final int MAX_LISTED = 40;

    private final Bindings bind;
    private final EditedEntry<Scenario> scenario;

    ScenarioBaseRows(EditedEntry<Scenario> scenario) {
        this.bind = scenario.bind();
        this.scenario = scenario;
    }

    /** The page's shape must include it. */
    static Object shape(Catalog catalog, Scenario scenario) {
        return List.of(scenario.base() == null, catalog.design().scenarios().size() > 1, changes(catalog, scenario));
    }

    private static List<SituationField> changes(Catalog catalog, Scenario scenario) {
        return scenario.base() == null
                ? List.of()
                : SituationField.differences(ScenarioBases.inherited(catalog, scenario), catalog.situation(scenario));
    }

    void addTo(Page page) {
        if (scenario.get().base() == null && catalog().design().scenarios().size() == 1) {
            return;
        }
        WrappingGrid fields = WrappingGrid.forFields();
        fields.field(
                bind.optionalName(
                        "Based on",
                        "nothing",
                        () -> ScenarioBases.candidates(catalog(), scenario.get()),
                        () -> scenario.get().base(),
                        base -> scenario.set("Base", it -> ScenarioBases.withBase(catalog(), it, base))),
                2,
                "It follows that scenario in all that it does not change. Choosing or dropping a base keeps its values as they are, but it gains the base's targets.");
        page.add(fields);
        if (scenario.get().base() != null) {
            addChanges(page);
            page.heading("Inherits");
            page.add(bind.paragraph("Inherits", "", this::inheritance));
        }
    }

    private void addChanges(Page page) {
        List<SituationField> changes = changes(catalog(), scenario.get());
        page.heading("Changes");
        if (changes.isEmpty()) {
            page.hint(bind, "Nothing yet.");
            return;
        }
        JPanel table = Controls.panel(
                "insets 0, gap 12 0, fillx, wrap 2", "[60:170:170,fill][120:340:340,grow,fill]0:push", "");
        for (SituationField field : changes.subList(0, Math.min(MAX_LISTED, changes.size()))) {
            JPanel values = Controls.panel("insets 0, gap 8 0, filly", "", "");
            values.add(
                    Controls.named(
                            bind.label("", () -> field.text(catalog().situation(scenario.get()))),
                            "Changed " + field.label()),
                    "wmin 0");
            if (field.type() != SituationField.Type.TARGET) {
                values.add(bind.label("muted", () -> "instead of " + field.text(inherited())), "wmin 0");
            }
            table.add(Controls.label(field.label(), "soft"), "wmin 0");
            table.add(RevertButton.after(
                    values,
                    bind,
                    "change of " + field.label(),
                    () -> true,
                    () -> "Go back to what the base has.",
                    () -> revert("Revert", it -> field.copy(inherited(), it))));
        }
        page.add(table);
        if (changes.size() > MAX_LISTED) {
            page.hint(bind, "And " + (changes.size() - MAX_LISTED) + " more.");
        }
        if (changes.size() > 1) {
            page.row(Controls.button("Revert all", "", () -> revert("Revert All", it -> inherited())));
        }
    }

    private void revert(String undoName, UnaryOperator<Situation> change) {
        scenario.edit(
                undoName,
                it -> ScenarioBases.withSituation(
                        catalog(), it, change.apply(catalog().situation(it))));
        // Values that are being tried would otherwise bring the change back at the next Update.
        if (bind.state().preview().tried() != null) {
            bind.workspace().trySituation(change);
        }
    }

    private String inheritance() {
        Situation inherited = inherited();
        Situation whole = catalog().situation(scenario.get());
        Stream<String> own = SituationField.ownIn(inherited).stream()
                .filter(field -> !field.differs(inherited, whole))
                .map(field -> field.label() + " " + field.text(inherited));
        List<String> ids = inherited.targets().stream().map(TargetState::id).toList();
        String text = (listed(own.toList()) + (ids.isEmpty() ? "" : "\ntargets: " + listed(ids))).strip();
        return text.isEmpty() ? "Nothing." : text;
    }

    private static String listed(List<String> items) {
        return items.stream().limit(MAX_LISTED).collect(Collectors.joining("  ·  "))
                + (items.size() > MAX_LISTED ? "  ·  and " + (items.size() - MAX_LISTED) + " more" : "");
    }

    private Situation inherited() {
        return ScenarioBases.inherited(catalog(), scenario.get());
    }

    private Catalog catalog() {
        return bind.state().catalog();
    }
}
