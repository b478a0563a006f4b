package dev.ponder.editor.view.formula;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.text.Names;
import java.awt.Container;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The list of completions under a formula's caret. The focus stays in the text, which passes its keys through here. */
final class CompletionPopup {
    private static final int ROW_HEIGHT = 22;
    private static final int MAX_ROWS = 8;
    private static final int MIN_WIDTH = 280;
    private static final int MAX_WIDTH = 460;

    private final JTextArea text;
    private final Supplier<Completions> finder;
    private final JPanel content = Controls.styled(
            new JPanel(new MigLayout("insets 5 0 5 0, gap 0 4, fill, wrap", "[0:0,grow,fill]", "[0:0,grow,fill][][]")),
            "flyout");
    private final JLabel description = Controls.named(Controls.label(" ", "caption"), "Completion description");
    private final LineList<Completion> list = new LineList<>("Completions", ROW_HEIGHT, choice -> {}, choice -> {});
    private @Nullable Completions shown;

    CompletionPopup(JTextArea text, Supplier<Completions> finder) {
        this.text = text;
        this.finder = finder;
        list.setFocusable(false);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                Completion choice = list.lineAt(event.getPoint());
                if (choice != null) {
                    accept(choice);
                }
            }
        });
        content.add(Controls.scrolling(list), "hmin 0");
        content.add(new JSeparator());
        content.add(description, "gapx 13 13, wmin 0");
        text.addCaretListener(event -> close());
        text.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                close();
            }
        });
        text.addHierarchyListener(event -> SwingUtilities.invokeLater(this::close));
        Controls.onKey(text, "control SPACE", () -> open(true));
    }

    /** Acts on a key while the list is open, and passes on any other. Typing then opens the list. */
    void handle(KeyEvent event, Consumer<KeyEvent> otherwise) {
        if (shown != null
                && event.getID() == KeyEvent.KEY_PRESSED
                && event.getModifiersEx() == 0
                && press(event.getKeyCode())) {
            event.consume();
            return;
        }
        int length = text.getDocument().getLength();
        int caret = text.getCaretPosition();
        int selected = text.getSelectionEnd() - text.getSelectionStart();
        otherwise.accept(event);
        boolean types = event.getID() == KeyEvent.KEY_TYPED || event.getKeyCode() == KeyEvent.VK_BACK_SPACE;
        if (types
                && (length != text.getDocument().getLength()
                        || caret != text.getCaretPosition()
                        || selected != text.getSelectionEnd() - text.getSelectionStart())) {
            open(false);
        }
    }

    private boolean press(int key) {
        switch (key) {
            case KeyEvent.VK_UP -> select(list.getSelectedIndex() - 1);
            case KeyEvent.VK_DOWN -> select(list.getSelectedIndex() + 1);
            case KeyEvent.VK_ESCAPE -> close();
            case KeyEvent.VK_ENTER, KeyEvent.VK_TAB -> {
                // After a name that was typed in full, the key does what it does without the list.
                boolean changes = accept(list.getSelectedValue());
                if (!changes && key == KeyEvent.VK_TAB) {
                    text.transferFocus();
                }
                return changes || key == KeyEvent.VK_TAB;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean accept(Completion choice) {
        Completions found = requireNonNull(shown);
        String formula = text.getText();
        close();
        if (Names.same(found.applied(formula, choice), formula)) {
            return false;
        }
        text.replaceRange(choice.text(), found.start(), found.endFor(formula, choice));
        text.setCaretPosition(found.start() + choice.text().length());
        if (choice.style() == TokenStyle.FUNCTION) {
            open(false);
        }
        return true;
    }

    private void open(boolean asked) {
        close();
        Completions found = finder.get();
        if (found.choices().isEmpty() || !(asked || found.unasked()) || !text.isShowing()) {
            return;
        }
        shown = found;
        // Tab takes a completion while the list is open.
        text.setFocusTraversalKeysEnabled(false);
        SwingUtilities.updateComponentTreeUI(content);
        list.show(found.choices());
        select(0);
        JLayeredPane layers = text.getRootPane().getLayeredPane();
        Rectangle word = SwingUtilities.convertRectangle(text, boundsOf(found.start()), layers);
        int widest = found.choices().stream()
                .mapToInt(choice ->
                        description.getFontMetrics(description.getFont()).stringWidth(choice.description()))
                .max()
                .orElse(0);
        int width = Math.max(UIScale.scale(MIN_WIDTH), Math.min(UIScale.scale(MAX_WIDTH), widest + UIScale.scale(36)));
        int height =
                UIScale.scale(ROW_HEIGHT) * Math.min(MAX_ROWS, found.choices().size())
                        + description.getPreferredSize().height
                        + UIScale.scale(24);
        // It leaves in view the lines under the text, which have the mistake and the function's signature.
        int below = SwingUtilities.convertPoint(
                                text.getParent(), 0, text.getParent().getHeight(), layers)
                        .y
                + UIScale.scale(2);
        content.setBounds(
                Math.max(0, Math.min(word.x - UIScale.scale(14), layers.getWidth() - width - 4)),
                below + height <= layers.getHeight() ? below : Math.max(0, word.y - height - UIScale.scale(7)),
                width,
                height);
        layers.add(content, JLayeredPane.POPUP_LAYER);
        content.validate();
        content.repaint();
    }

    private Rectangle boundsOf(int offset) {
        try {
            return text.modelToView2D(offset).getBounds();
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void select(int index) {
        Completion choice = list.lines().get(Math.floorMod(index, list.lines().size()));
        list.setSelectedIndex(Math.floorMod(index, list.lines().size()));
        list.ensureIndexIsVisible(list.getSelectedIndex());
        description.setText(choice.description() + " ");
    }

    private void close() {
        shown = null;
        text.setFocusTraversalKeysEnabled(true);
        Container layers = content.getParent();
        if (layers != null) {
            layers.remove(content);
            layers.repaint(content.getX(), content.getY(), content.getWidth(), content.getHeight());
        }
    }
}
