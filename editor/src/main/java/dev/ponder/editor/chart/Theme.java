package dev.ponder.editor.chart;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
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
        FlatLaf.updateUI();
        ToolTipManager.sharedInstance().setDismissDelay(TOOLTIP_MILLIS);
    }
}
