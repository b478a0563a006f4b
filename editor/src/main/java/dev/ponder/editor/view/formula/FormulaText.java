package dev.ponder.editor.view.formula;

import com.formdev.flatlaf.ui.FlatTextAreaUI;
import com.formdev.flatlaf.ui.FlatTextBorder;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.WrappingText;
import dev.ponder.formula.FormulaException;
import dev.ponder.formula.Lexer;
import dev.ponder.formula.Syntax;
import dev.ponder.formula.Token;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.Segment;
import javax.swing.text.Utilities;
import javax.swing.text.View;
import javax.swing.text.WrappedPlainView;
import org.jspecify.annotations.Nullable;

/** A box of text that wraps, colours a formula's words, underlines its mistake and shades one of its parts. */
@SuppressWarnings("serial")
class FormulaText extends WrappingText {
    private transient List<Token> tokens = List.of();
    private @Nullable FormulaException mistake;
    private transient @Nullable Syntax part;

    FormulaText() {
        super("A formula, such as gold / target.price");
        setBorder(new FlatTextBorder());
    }

    /** Call it after each change of the text. */
    void mark(@Nullable FormulaException newMistake, @Nullable Syntax newPart) {
        tokens = Lexer.tokens(getText());
        mistake = newMistake;
        part = newPart;
        repaint();
    }

    @Override
    public void updateUI() {
        setUI(new FlatTextAreaUI() {
            @Override
            public View create(Element element) {
                // Scripts such as Arabic get a view of their own, which joins their letters.
                View usual = super.create(element);
                return usual instanceof WrappedPlainView ? new ColoredView(element) : usual;
            }
        });
        setBorder(new FlatTextBorder());
        setMargin(new Insets(4, 7, 4, 7));
    }

    /** The colours are looked up while painting, so the document holds only text, and a change of theme needs no more. */
    private final class ColoredView extends WrappedPlainView {
        ColoredView(Element element) {
            super(element, true);
        }

        @Override
        protected float drawSelectedText(Graphics2D g, float x, float y, int from, int to) throws BadLocationException {
            return drawUnselectedText(g, x, y, from, to);
        }

        @Override
        protected float drawUnselectedText(Graphics2D g, float x, float y, int from, int to)
                throws BadLocationException {
            FontMetrics metrics = getFontMetrics(getFont());
            // Swing applies these itself only to the text that its own views draw.
            for (RenderingHints.Key hint :
                    List.of(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.KEY_TEXT_LCD_CONTRAST)) {
                if (getClientProperty(hint) != null) {
                    g.setRenderingHint(hint, getClientProperty(hint));
                }
            }
            if (part != null && part.start() < to && part.end() > from) {
                float left = xOf(Math.max(from, part.start()), x, from);
                g.setColor(Palette.faded(Palette.ACCENT.color(), 0.22));
                g.fill(new Rectangle2D.Float(
                        left,
                        y - metrics.getAscent(),
                        xOf(Math.min(to, part.end()), x, from) - left,
                        metrics.getHeight()));
            }
            float right = x;
            int at = from;
            for (int i = 0; at < to; i++) {
                boolean isWord = i + 1 < tokens.size();
                int end = isWord ? Math.min(to, tokens.get(i).end()) : to;
                if (end > at) {
                    g.setColor((isWord ? TokenStyle.of(tokens.get(i), tokens.get(i + 1)) : TokenStyle.SYMBOL).color());
                    right = Utilities.drawTabbedText(segment(at, end), right, y, g, this, at);
                    at = end;
                }
            }
            if (mistake != null && mistake.start() < to && mistake.end() > from) {
                underline(
                        g,
                        xOf(Math.max(from, mistake.start()), x, from),
                        xOf(Math.min(to, mistake.end()), x, from),
                        y + metrics.getDescent());
            }
            return right;
        }

        private float xOf(int offset, float startX, int start) throws BadLocationException {
            return startX
                    + Utilities.getTabbedTextWidth(
                            segment(start, offset), getFontMetrics(getFont()), startX, this, start);
        }

        private Segment segment(int from, int to) throws BadLocationException {
            Segment segment = new Segment();
            getDocument().getText(from, to - from, segment);
            return segment;
        }

        private void underline(Graphics2D graphics, float left, float right, float y) {
            int steps = Math.max(3, (int) ScaledGraphics.unscaled(right - left) / 2);
            double[] wave = new double[2 * (steps + 1)];
            for (int i = 0; i <= steps; i++) {
                wave[2 * i] = ScaledGraphics.unscaled(left) + 2 * i;
                wave[2 * i + 1] = ScaledGraphics.unscaled(y) - 0.5 - 1.6 * (i % 2);
            }
            try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                g.color(Palette.BAD).strokeLine(1.1, wave);
            }
        }
    }
}
