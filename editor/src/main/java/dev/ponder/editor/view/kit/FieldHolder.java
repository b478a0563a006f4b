package dev.ponder.editor.view.kit;

import javax.swing.JComponent;

/** A container that lays out controls and labels each one by its name. */
public interface FieldHolder {
    <C extends JComponent> C field(C control, String tip);

    /** Adds a control that is so many times as broad as a number's field. */
    <C extends JComponent> C field(C control, double widthFactor, String tip);
}
