package dev.ponder.editor.chart;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.Window;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;

/** The light and the dark look and feel. */
public enum Theme {
    DARK,
    LIGHT;

    private static final int TOOLTIP_MILLIS = 20_000;

    static {
        FlatLaf.registerCustomDefaultsSource("dev.ponder.editor.themes");
        FlatInterFont.installLazy();
        FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
        FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
    }

    /** Applies it to all open and future windows. */
    public void apply() {
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        Stream.of(Window.getWindows()).filter(Window::isDisplayable).forEach(SwingUtilities::updateComponentTreeUI);
        ToolTipManager.sharedInstance().setDismissDelay(TOOLTIP_MILLIS);
    }
}
