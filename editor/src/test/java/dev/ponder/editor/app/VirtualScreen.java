package dev.ponder.editor.app;

import com.github.caciocavallosilano.cacio.ctc.junit.CacioExtension;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives the window tests a screen: a virtual one on JDK 17, else the display. With neither they are skipped. */
final class VirtualScreen implements ExecutionCondition {
    private static final String NONE = "there is no display; use JDK 17, which needs none, or xvfb-run";

    /** Returns whether there is a screen. It must be called before anything else touches AWT. */
    static boolean install() {
        if (Runtime.version().feature() == 17) {
            // Loading this class is what swaps the toolkit.
            var unused = new CacioExtension();
            return true;
        }
        try {
            return GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice() != null;
        } catch (HeadlessException | AWTError | LinkageError e) {
            return false;
        }
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (install()) {
            return ConditionEvaluationResult.enabled("there is a screen");
        }
        System.err.println(context.getDisplayName() + " is skipped: " + NONE);
        return ConditionEvaluationResult.disabled(NONE);
    }
}
