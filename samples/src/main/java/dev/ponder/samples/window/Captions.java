package dev.ponder.samples.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.samples.world.Snapshot;
import java.awt.Dimension;
import java.awt.GridLayout;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The world's own two lines under the floor: how the game stands, and how to play it. */
final class Captions extends JPanel {
    private final JLabel status = line("foreground: #ECEDF0");
    private final JLabel help = line("foreground: #9A9EA6; font: -2");

    Captions() {
        super(new GridLayout(0, 1));
        setBorder(BorderFactory.createEmptyBorder(4, 14, 0, 14));
        add(status);
        add(help);
    }

    void display(Snapshot snapshot) {
        status.setText(snapshot.status());
        help.setText(snapshot.help());
        setToolTipText(snapshot.help().replace(" · ", "\n"));
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, UIScale.scale(40));
    }

    private static JLabel line(String style) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.putClientProperty(FlatClientProperties.STYLE, style);
        return label;
    }
}
