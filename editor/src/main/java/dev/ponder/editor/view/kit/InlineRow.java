package dev.ponder.editor.view.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;

/** A row of controls and words that reads as a sentence, and wraps onto more lines when it is too wide. */
@SuppressWarnings("serial")
public final class InlineRow extends WrappingPanel implements FieldHolder {
    private static final int FIELD_WIDTH = 62;
    private static final int MAX_WIDTH = 220;
    private static final int LINE_HEIGHT = 26;
    private static final int GAP = 5;
    private static final int COMBO_BOX_PADDING = 40;

    private final transient Map<String, String> prefixes;

    /** Takes a name to put before those of its controls, and the words that go before the controls of some names. */
    public InlineRow(String name, Map<String, String> prefixes) {

        this.prefixes = prefixes;
        Controls.named(this, name);
    }

    public void word(String text) {
        if (!text.isEmpty()) {
            add(Controls.label(text, "muted"));
        }
    }

    @Override
    public <C extends JComponent> C field(C control, String tip) {
        return field(control, 1, tip);
    }

    @Override
    public <C extends JComponent> C field(C control, double widthFactor, String tip) {
        word(prefixes.getOrDefault(control.getName(), ""));
        if (control instanceof JComboBox<?> box) {
            box.addItemListener(event -> revalidate());
        } else {
            control.setMinimumSize(new Dimension((int) (widthFactor * UIScale.scale(FIELD_WIDTH)), 0));
        }
        add(Controls.withTip(
                Controls.named(control, getName() + " " + control.getName().toLowerCase(Locale.ROOT)), tip));
        return control;
    }

    /** A combo box would ask for the width of its longest item. */
    @SuppressWarnings("unchecked")
    private static <T> int widthOfChoice(JComboBox<T> box) {
        return UIScale.scale(COMBO_BOX_PADDING)
                + box.getFontMetrics(box.getFont())
                        .stringWidth(((JLabel) box.getRenderer()
                                        .getListCellRendererComponent(
                                                new JList<>(), (T) box.getSelectedItem(), -1, false, false))
                                .getText());
    }

    @Override
    public Dimension getPreferredSize() {
        List<Rectangle> places = places();
        return new Dimension(0, UIScale.scale(LINE_HEIGHT) + (places.isEmpty() ? 0 : places.get(places.size() - 1).y));
    }

    @Override
    public void doLayout() {
        List<Rectangle> places = places();
        IntStream.range(0, places.size()).forEach(i -> getComponent(i).setBounds(places.get(i)));
    }

    private List<Rectangle> places() {
        List<Rectangle> places = new ArrayList<>();
        int height = UIScale.scale(LINE_HEIGHT);
        int gap = UIScale.scale(GAP);
        int left = 0;
        int top = 0;
        for (Component part : getComponents()) {
            int width = Math.min(
                    part instanceof JComboBox<?> box ? widthOfChoice(box) : part.getMinimumSize().width,
                    UIScale.scale(MAX_WIDTH));
            if (left > 0 && getWidth() > 0 && left + width > getWidth()) {
                left = 0;
                top += height + gap;
            }
            places.add(new Rectangle(left, top, width, height));
            left += width + gap;
        }
        return places;
    }
}
