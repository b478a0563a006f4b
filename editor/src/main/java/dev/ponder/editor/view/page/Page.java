package dev.ponder.editor.view.page;

import dev.ponder.design.Place;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.workspace.Workspace;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The base of the pages that are a column of fields. */
@SuppressWarnings("serial")
abstract class Page extends Form {
    Page(Workspace workspace) {
        super(workspace);
    }

    /** Adds the page's controls, one under another. */
    abstract void fill(Bindings bind, Place place);

    @Override
    protected final void build(Bindings bind) {
        setLayout(new MigLayout("insets 14 18 18 18, gap 0 11, fillx, wrap, hidemode 3", "[0:0,grow,fill]", ""));
        fill(bind, StructureEdits.resolve(bind.state().catalog(), bind.state().selection()));
    }

    final void heading(String text) {
        add(Controls.heading(text), "gaptop 20");
    }

    final void hint(Bindings bind, String text) {
        add(bind.paragraph("Hint", "muted", () -> text));
    }

    /** Adds controls side by side, each at its own size. */
    final void row(JComponent... controls) {
        JPanel row = Controls.panel("insets 0, gap 6 0", "", "");
        for (JComponent control : controls) {
            String width = control instanceof JTextField ? "w 50:110:110" : "wmin 0";
            row.add(control, control instanceof JComboBox ? "w 60:190:190" : width);
        }
        add(row);
    }

    static double notNegative(double value) {
        InvalidValueException.unless(value >= 0, "It must be 0 or more");
        return value;
    }

    static int wholeNumber(double value) {
        InvalidValueException.unless(value == (int) value, "It must be a whole number");
        return (int) value;
    }
}
