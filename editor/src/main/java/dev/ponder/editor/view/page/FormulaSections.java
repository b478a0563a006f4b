package dev.ponder.editor.view.page;

import dev.ponder.design.Input;
import dev.ponder.editor.edit.FormulaEdits;
import dev.ponder.editor.edit.FormulaRange;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.formula.DerivedInputFields;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The formula and the suggested range on the page of a derived input. */
final class FormulaSections {
    private FormulaSections() {}

    static void addFormula(Page page, EditedEntry<Input> input) {
        DerivedInputFields fields = new DerivedInputFields(input.bind(), input.place());
        JPanel labelled = Controls.panel("insets 0, gap 0 3, fillx, wrap", "[0:0,grow,fill]", "");
        labelled.add(Controls.label(DerivedInputFields.FORMULA, "caption"));
        labelled.add(fields.formula(DerivedInputFields.FORMULA, PageHeader.NAME));
        labelled.add(fields.repair(), "growx 0, wmin 0");
        page.add(labelled);
    }

    /** Adds a link that shows while the range is not the one that the formula suggests. */
    static void addSuggestedRange(Page page, EditedEntry<Input> input) {
        Bindings bind = input.bind();
        JButton link = Controls.button(
                "Use the suggested range",
                "link",
                () -> bind.workspace()
                        .edit("Change Range", design -> FormulaEdits.withSuggestedRange(design, input.place())));
        List<Input> sampled = new ArrayList<>();
        bind.always(() -> {
            List<Input> inputs = bind.state().design().inputs();
            if (!inputs.equals(sampled)) {
                sampled.clear();
                sampled.addAll(inputs);
                PlotRange range = FormulaRange.suggested(inputs, input.get());
                link.setText("Use the suggested range, " + range.show(range.min()) + " to " + range.show(range.max()));
                link.setVisible(!FormulaRange.has(input.get(), range) && !range.equals(FormulaRange.NONE));
            }
        });
        page.add(
                Controls.withTip(
                        link,
                        "It is where the formula's values mostly lie, while what it reads stays within its ranges."),
                "growx 0, gaptop 0, wmin 0");
    }
}
