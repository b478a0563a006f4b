package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Design;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Decimals;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToolTip;
import javax.swing.Popup;
import javax.swing.PopupFactory;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** Binds a text field to a value. Typed text is committed on Enter, on losing the focus, or before any other change. */
final class TextBinding {
    private static final int REFUSAL_MILLIS = 4000;

    private final Workspace workspace;
    private final JTextComponent field;
    private final Supplier<String> getter;
    private final Consumer<String> setter;
    private final @Nullable Runnable entered;
    private final Timer refusalTimer = new Timer(REFUSAL_MILLIS, event -> hideReason());
    private String shown = "";
    private boolean showing;
    private boolean typed;
    private boolean clickedInto;

    /** The design when the text in the field was refused. That text stays, to be corrected, until the design or the value changes. */
    private @Nullable Design refusedIn;

    private @Nullable Popup refusal;

    TextBinding(Workspace workspace, JTextField field, Supplier<String> getter, Consumer<String> setter) {
        this(workspace, field, getter, setter, field::postActionEvent);
    }

    /** {@code entered} runs after Enter. It is null for prose, which is also not selected when the focus comes. */
    TextBinding(
            Workspace workspace,
            JTextComponent field,
            Supplier<String> getter,
            Consumer<String> setter,
            @Nullable Runnable entered) {
        this.entered = entered;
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
        Controls.onKey(field, "ENTER", this::enter);

        field.addMouseListener(new MouseAdapter() {

            @Override
            public void mousePressed(MouseEvent event) {
                clickedInto = !field.isFocusOwner();
            }

            /** A number is nearly always replaced whole, and digits typed beside the old ones would make another. */
            @Override
            public void mouseReleased(MouseEvent event) {
                if (clickedInto
                        && field.getSelectedText() == null
                        && (shown.length() == 1 || Decimals.parse(shown).isPresent())) {
                    field.selectAll();
                }
            }
        });
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                if (entered != null
                        && !clickedInto
                        && field.getSelectedText() == null
                        && event.getCause() != FocusEvent.Cause.ACTIVATION) {
                    field.selectAll();
                }
            }

            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    clickedInto = false;
                    // Not until the next control has the focus, so that it keeps it if the edit rebuilds the form.
                    SwingUtilities.invokeLater(TextBinding.this::commit);
                }
            }
        });
    }

    void refresh() {
        String before = shown;
        shown = getter.get();
        if (refusedIn != null && (refusedIn != workspace.now().design() || !shown.equals(before))) {
            dropRefusal();
        }
        if (!typed && refusedIn == null) {
            show(shown);
        }
    }

    /** Runs a change that the field may refuse. */
    void attempt(Runnable change) {
        try {
            dropRefusal();
            change.run();
        } catch (InvalidValueException e) {
            refuse(String.valueOf(e.getMessage()));
        }
    }

    void commit() {
        if (typed) {
            String text = field.getText();
            int caret = field.getCaretPosition();
            revert();
            if (!text.equals(shown)) {
                attempt(() -> setter.accept(text));
            }
            if (refusedIn != null) {
                show(text);
            }
            // A line that is too long for its field shows its start, while text that wraps is all in view.
            if (refusedIn != null || field instanceof JTextArea) {
                field.setCaretPosition(Math.min(caret, field.getDocument().getLength()));
            }
        }
    }

    /** Goes on only if the text was taken. */
    private void enter() {
        typed |= refusedIn != null;
        dropRefusal();
        commit();
        if (refusedIn == null) {
            field.selectAll();
            if (entered != null) {
                entered.run();
            }
        }
    }

    private void typing() {
        if (!showing && !typed) {
            dropRefusal();
            typed = true;
            workspace.setPendingEdit(this::commit);
        }
    }

    private void revert() {
        typed = false;
        show(shown);
    }

    private void show(String text) {
        if (!field.getText().equals(text)) {
            showing = true;
            field.setText(text);
            field.setCaretPosition(0);
            showing = false;
        }
    }

    private void refuse(String why) {
        refusedIn = workspace.now().design();
        field.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
        field.getAccessibleContext().setAccessibleDescription(why);
        if (field.isShowing()) {
            JToolTip tip = field.createToolTip();
            tip.setTipText(Controls.wrapped(NewEntries.capitalised(why))
                    + (field.isFocusOwner() ? "\nEsc brings back what was there." : ""));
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
        refusedIn = null;
        field.putClientProperty(FlatClientProperties.OUTLINE, null);
        field.getAccessibleContext().setAccessibleDescription(null);
        hideReason();
    }

    private void hideReason() {
        refusalTimer.stop();
        if (refusal != null) {
            refusal.hide();
            refusal = null;
        }
    }
}
