package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.editor.edit.Entries;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JToolTip;
import javax.swing.Popup;
import javax.swing.PopupFactory;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** Ties a text field to a value. Typing is committed by Enter, by leaving, or before anything else in the workspace changes. */
final class TextBinding {
    private static final int REFUSAL_MILLIS = 4000;

    private final Workspace workspace;
    private final JTextComponent field;
    private final Supplier<String> getter;
    private final Consumer<String> setter;
    private final Timer refusalTimer = new Timer(REFUSAL_MILLIS, event -> dropRefusal());
    private String shown = "";
    private boolean showing;
    private boolean typed;
    private @Nullable Popup refusal;

    TextBinding(Workspace workspace, JTextComponent field, Supplier<String> getter, Consumer<String> setter) {
        this.workspace = workspace;
        this.field = field;
        this.getter = getter;
        this.setter = setter;
        Controls.onTyping(field, this::typing);
        Controls.onKey(field, "ESCAPE", () -> {
            dropRefusal();
            revert();
            field.selectAll();
        });
        Controls.onKey(field, "ENTER", () -> {
            commit();
            field.selectAll();
        });
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    // Not until the next control has the focus, so that it keeps it if the edit rebuilds the form.
                    SwingUtilities.invokeLater(TextBinding.this::commit);
                }
            }
        });
    }

    void refresh() {
        shown = getter.get();
        if (!typed) {
            show();
        }
    }

    /** Runs a change that the field may refuse. */
    void attempt(Runnable change) {
        try {
            dropRefusal();
            change.run();
        } catch (Refusal e) {
            refuse(String.valueOf(e.getMessage()));
        }
    }

    void commit() {
        if (typed) {
            String text = field.getText();
            revert();
            if (!text.equals(shown)) {
                attempt(() -> setter.accept(text));
            }
        }
    }

    private void typing() {
        if (!showing && !typed) {
            dropRefusal();
            typed = true;
            workspace.holdDraft(this::commit);
        }
    }

    private void revert() {
        typed = false;
        show();
    }

    private void show() {
        if (!field.getText().equals(shown)) {
            showing = true;
            field.setText(shown);
            field.setCaretPosition(0);
            showing = false;
        }
    }

    private void refuse(String why) {
        field.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
        field.getAccessibleContext().setAccessibleDescription(why);
        if (field.isShowing()) {
            JToolTip tip = field.createToolTip();
            tip.setTipText(Controls.wrapped(Entries.capitalised(why)));
            Point corner = field.getLocationOnScreen();
            JComponent window = field.getRootPane();
            int left = Math.min(
                    corner.x, window.getLocationOnScreen().x + window.getWidth() - tip.getPreferredSize().width);
            refusal = PopupFactory.getSharedInstance().getPopup(field, tip, left, corner.y + field.getHeight() + 2);
            refusal.show();
        }
        refusalTimer.restart();
    }

    private void dropRefusal() {
        refusalTimer.stop();
        field.putClientProperty(FlatClientProperties.OUTLINE, null);
        field.getAccessibleContext().setAccessibleDescription(null);
        if (refusal != null) {
            refusal.hide();
            refusal = null;
        }
    }
}
