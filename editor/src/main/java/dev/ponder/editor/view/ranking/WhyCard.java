package dev.ponder.editor.view.ranking;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.analysis.why.Suggestion;
import dev.ponder.editor.analysis.why.WhyNotAnswer;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Flyout;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The pop-up beside the ranking that explains in full why a goal does not win, and lists the suggestions. */
final class WhyCard {
    private static final int CARD_WIDTH = 380;
    private static final int INSET = 13;
    private static final int ROW_HEIGHT = 23;
    private static final int MAX_ROWS = 8;

    private record SuggestionLine(Suggestion suggestion) implements ListLine {
        @Override
        public int indent() {
            return INSET;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            g.color(Palette.LINK).text(toString(), indent(), middle, right - indent());
        }

        @Override
        public String tip() {
            return "Try " + suggestion.words();
        }

        @Override
        public String toString() {
            return (suggestion instanceof Suggestion.NewTarget ? "Add " : "") + suggestion.words();
        }
    }

    private WhyCard() {}

    /** Shows it to the left of a component, with its top at that y. */
    static void show(
            Workspace workspace,
            WhyNotController.Explanation explanation,
            Component owner,
            int top,
            Consumer<Suggestion> tried) {
        WhyNotAnswer answer = explanation.answer();
        List<Suggestion> suggestions = explanation.suggestions(workspace.now());
        JPanel card = Controls.styled(
                new JPanel(new MigLayout("insets 10 0 8 0, gap 0 6, wrap", "[" + CARD_WIDTH + "!,fill]")), "flyout");
        Flyout flyout = new Flyout(card);
        String margins = "wmin 0, gapx %s %s".formatted(INSET, INSET);
        card.add(Controls.named(Controls.label(answer.headline(), "strong"), "Why not"), margins);
        answer.reasons().forEach(reason -> card.add(paragraph(workspace, reason, ""), margins));
        card.add(paragraph(workspace, answer.conclusion(), "muted"), margins + ", gaptop 4");

        Consumer<@Nullable SuggestionLine> choose = link -> {
            if (link != null) {
                flyout.close();
                tried.accept(link.suggestion());
            }
        };
        LineList<SuggestionLine> list = new LineList<>("Suggestions", ROW_HEIGHT, link -> {}, choose);
        list.setOpaque(false);
        list.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        list.show(suggestions.stream().map(SuggestionLine::new).toList());
        list.reveal(link -> true);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                choose.accept(list.lineAt(event.getPoint()));
            }
        });
        Controls.onKey(list, "ENTER", () -> choose.accept(list.getSelectedValue()));
        Controls.onKey(list, "ESCAPE", flyout::close);
        card.add(
                Controls.scrolling(list),
                "h %s!".formatted(Math.max(1, ROW_HEIGHT * Math.min(MAX_ROWS, suggestions.size()))));
        flyout.show(owner, new Point(-card.getPreferredSize().width - UIScale.scale(INSET), top));
        list.requestFocusInWindow();
    }

    private static JTextArea paragraph(Workspace workspace, String text, String styles) {
        Bindings bind = new Bindings(workspace);
        JTextArea area = bind.paragraph("Reason", styles, () -> text);
        bind.refresh();
        // It knows its height only once it has a width.
        area.setSize(UIScale.scale(CARD_WIDTH - 2 * INSET), 1);
        return area;
    }
}
