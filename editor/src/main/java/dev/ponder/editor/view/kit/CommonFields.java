package dev.ponder.editor.view.kit;

import javax.swing.JComponent;

/** Holds fields that no profile can override. They are disabled while one is edited, so a form's shape must include that. */
public record CommonFields(FieldHolder fields, boolean editingProfile) implements FieldHolder {
    private static final String WHY = "\nIt is the same for every profile. Go back to everyone to change it.";

    @Override
    public <C extends JComponent> C field(C control, String tip) {
        return disabled(fields.field(control, editingProfile ? tip + WHY : tip));
    }

    @Override
    public <C extends JComponent> C field(C control, double widthFactor, String tip) {
        return disabled(fields.field(control, widthFactor, editingProfile ? tip + WHY : tip));
    }

    private <C extends JComponent> C disabled(C control) {
        if (editingProfile) {
            Controls.disable(control);
        }
        return control;
    }
}
