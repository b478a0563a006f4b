package dev.ponder.samples.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.samples.world.WorldSnapshot;
import java.awt.BorderLayout;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The status and help lines under the floor. They wrap in a narrow window. */
final class Captions extends JPanel {
    private final JTextArea status = paragraph("foreground: #ECEDF0");
    private final JTextArea help = paragraph("foreground: #9A9EA6; font: -2");
    private int width;

    Captions() {
        super(new BorderLayout(0, 2));
        setBorder(BorderFactory.createEmptyBorder(4, 14, 0, 14));
        add(status);
        add(help, BorderLayout.SOUTH);
    }

    void display(WorldSnapshot snapshot) {
        show(status, snapshot.status());
        show(help, snapshot.help());
        width = getWidth();
    }

    /** A paragraph keeps the most rows that it has needed at this width, so that the floor does not jump as its text changes. */
    private void show(JTextArea paragraph, String text) {
        if (!text.equals(paragraph.getText())) {
            paragraph.setText(text);
        }
        int rows = paragraph.getPreferredSize().height
                / paragraph.getFontMetrics(paragraph.getFont()).getHeight();
        paragraph.setRows(width == getWidth() ? rows : 1);
    }

    private static JTextArea paragraph(String style) {
        JTextArea area = new JTextArea(1, 0);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBorder(BorderFactory.createEmptyBorder());
        area.putClientProperty(FlatClientProperties.STYLE, style);
        return area;
    }
}
