package dev.ponder.editor.view.formula;

import dev.ponder.design.Design;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.WrappingText;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.situation.TargetState;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * A field for a formula, with completion and colour. Under it stand the mistake or the value in the situation on show. It commits
 * like any other field, but never refuses a text.
 */
@SuppressWarnings("serial")
public final class FormulaField extends JPanel {
    private final transient Bindings bind;
    private final transient FormulaRules rules;
    private final FormulaText text;
    private final transient CompletionPopup popup;
    private final WrappingText summary = new WrappingText("");
    private final JLabel detail = Controls.label(" ", "caption");

    /** It stays true when the focus leaves, so that a part's value can be watched while a slider moves. */
    private boolean hasCaret;

    /** {@code entered} runs after Enter has committed the text. */
    public FormulaField(
            Bindings bind,
            String name,
            Supplier<String> getter,
            Consumer<String> setter,
            FormulaRules rules,
            Runnable entered) {
        super(new MigLayout("insets 0, gap 0 2, fillx, wrap", "[0:0,grow,fill]", "[]4[][]"));
        this.bind = bind;
        this.rules = rules;
        text = new FormulaText() {
            @Override
            protected void processKeyEvent(KeyEvent event) {
                popup.handle(event, super::processKeyEvent);
            }
        };
        popup = new CompletionPopup(text, this::completions);
        bind.area(Controls.named(text, name), getter, setter, entered);
        bind.always(this::showStatus);
        Controls.onTyping(text, () -> SwingUtilities.invokeLater(this::showStatus));
        text.addCaretListener(event -> showStatus());
        text.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                hasCaret = true;
                showStatus();
            }
        });
        summary.setEditable(false);
        summary.setFocusable(false);
        setOpaque(false);
        add(text);
        add(Controls.named(summary, name + " value"), "gapx 8");
        add(Controls.named(detail, name + " detail"), "gapx 8, wmin 0");
    }

    private Completions completions() {
        EditorState state = bind.state();
        return new Completer(state.catalog(), text.getText(), text.getCaretPosition())
                .find(
                        rules::canRead,
                        state.situation().targets().stream()
                                .map(TargetState::kind)
                                .toList());
    }

    /** Puts all that it has to say on one line, for a page that may have many. */
    public FormulaField compact() {
        remove(detail);
        return this;
    }

    private void showStatus() {
        EditorState state = bind.state();

        FormulaStatus status = FormulaStatus.of(
                text.getText(),
                hasCaret ? text.getSelectionStart() : -1,
                hasCaret ? text.getSelectionEnd() : -1,
                state.catalog(),
                rules,
                formula -> new FormulaValues(formula, scorer(state), state.situation(), target(state)));
        text.mark(status.mistake(), text.getSelectedText() == null ? status.part() : null);
        text.getAccessibleContext().setAccessibleDescription(status.summary());
        Controls.styled(summary, status.mistake() == null ? "soft" : "bad");
        boolean joined =
                detail.getParent() == null && hasCaret && !status.detail().isEmpty();
        String line = joined ? status.summary() + "  ·  " + status.detail() : status.summary();
        if (!summary.getText().equals(line)) {
            summary.setText(line);
        }
        Controls.withTip(detail, status.detail()).setText(status.detail() + " ");
    }

    /** A goal that has no targets yet gets those of any kind when a formula that reads one is committed. */
    private static @Nullable String target(EditorState state) {
        boolean takesNone = state.design().at(state.selection().entry()) instanceof Task task
                && task.isGoal()
                && task.targets().isEmpty();
        return takesNone
                ? state.situation().targets().stream()
                        .map(TargetState::id)
                        .findFirst()
                        .orElse(null)
                : state.target();
    }

    /** While a curve of a large design is dragged the evaluation lags behind, and its scorer does as well as a new one. */
    private static Scorer scorer(EditorState state) {
        Design evaluated = state.evaluation().design();
        return evaluated.inputs().equals(state.design().inputs())
                ? state.evaluation().scorer()
                : state.scorer();
    }
}
