package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.view.simulate.SimulationPlot;
import dev.ponder.editor.view.simulate.TimeShares;
import java.awt.Point;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Opens the colony in the Simulate tab, and drives that. */
abstract class SimulationFixture extends WindowFixture {
    static final int SLEEP = 0;

    final void openColony() {
        start();
        click("Simulate Colony");
        awaitResults();
    }

    final void turnToTheBuilder() {
        select("The builder's day");
        pick("Editing for", "Builder");
        select("Bedtime");
        eventually(() -> assertThat(hoursAsleep()).isZero());
        awaitResults();
    }

    final void awaitResults() {
        awaitEvaluation();
        eventually(() -> assertThat(plot().isUpToDate()).isTrue());
    }

    static SimulationPlot plot() {
        return OnScreen.named("Simulation", SimulationPlot.class);
    }

    static TimeShares bars() {
        return OnScreen.named("Time spent", TimeShares.class);
    }

    static double hoursAsleep() {
        return bars().secondsIn(SLEEP) / TimeText.HOUR;
    }

    static Point onTimeline(double hours, boolean onPins) {
        return ask(() -> onScreen(plot(), plot().pointAt(hours * TimeText.HOUR, onPins)));
    }

    static Point onSleepBar(double hours) {
        return ask(() -> onScreen(bars(), bars().pointAt(SLEEP, hours * TimeText.HOUR)));
    }

    /** Returns where the builder's midpoint, which starts at 0, is at so many hours. The slope's handle starts at ln(4) / 2. */
    static Point midpointAt(double hours) {
        Point midpoint = OnScreen.handle("Midpoint");
        return new Point(
                midpoint.x + (int) ((OnScreen.handle("Steepness").x - midpoint.x) * hours / (Math.log(4) / 2)),
                midpoint.y);
    }

    private static Point onScreen(JComponent component, Point within) {
        SwingUtilities.convertPointToScreen(within, component);
        return within;
    }
}
