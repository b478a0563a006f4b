package dev.ponder.samples.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.samples.world.Guide;
import dev.ponder.samples.world.WorldSnapshot;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The text under the floor: what is going on, the signs, the controls and things to try. It wraps in a narrow window. */
@SuppressWarnings("serial")
final class Captions extends JPanel {
    private static final String BRIGHT = "foreground: #ECEDF0";
    private static final String FAINT = "foreground: #A5A9B1";

    private final JTextArea status = paragraph("", BRIGHT);
    private final GoalLegend legend = new GoalLegend();
    private final JPanel tips = new JPanel(new GridBagLayout());
    private int width;

    Captions(String story, Guide guide) {
        super(new GridBagLayout());
        setBorder(BorderFactory.createEmptyBorder(2, 14, 6, 14));
        addRow(this, paragraph(story, BRIGHT + "; font: bold"), 6);
        addRow(this, status, 2);
        addRow(this, legend, 6);
        addRow(this, tips, 0);
        addRow(
                tips,
                paragraph(
                        (guide.controls().isEmpty() ? "" : guide.controls() + " · ") + "F6: save · F9: load",
                        FAINT + "; font: -1"),
                6);
        addRow(tips, paragraph("Try in the editor, then press Send (F5)", "foreground: #8FB0F5; font: bold"), 10);
        for (int i = 0; i < guide.thingsToTry().size(); i++) {
            addRow(tips, paragraph((i + 1) + ". " + guide.thingsToTry().get(i), BRIGHT), 4);
        }
    }

    void setTipsShown(boolean shown) {
        tips.setVisible(shown);
    }

    /** The status keeps the most rows that it has needed at this width, so that the floor does not jump as its text changes. */
    void display(WorldSnapshot snapshot) {
        legend.display(snapshot);
        if (!snapshot.status().equals(status.getText())) {
            status.setText(snapshot.status());
        }
        int rows = status.getPreferredSize().height
                / status.getFontMetrics(status.getFont()).getHeight();
        status.setRows(width == getWidth() ? rows : 1);
        if (width != getWidth()) {
            // A paragraph knows its height only once it has its width.
            width = getWidth();
            revalidate();
        }
    }

    private static void addRow(JPanel panel, JComponent row, int gap) {
        GridBagConstraints place = new GridBagConstraints();
        place.gridx = 0;
        place.weightx = 1;
        place.fill = GridBagConstraints.HORIZONTAL;
        place.insets.top = UIScale.scale(gap);
        panel.add(row, place);
    }

    private static JTextArea paragraph(String text, String style) {
        JTextArea area = new JTextArea(text, 1, 1);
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
