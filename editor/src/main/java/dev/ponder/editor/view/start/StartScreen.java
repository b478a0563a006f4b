package dev.ponder.editor.view.start;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Shape;
import dev.ponder.design.Design;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.program.CurveType;
import dev.ponder.samples.Sample;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The screen shown while no design is open, with New, Open, the samples and the recent files. */
@SuppressWarnings("serial")
public final class StartScreen extends JPanel {
    private final JPanel recent = Controls.panel("insets 0, gap 6 0, wrap 2", "[][0:0,grow,fill]", "");
    private final transient Consumer<Path> open;

    /** Takes the actions for the row of buttons, what opens a file, what opens a sample's design, what runs it, and what simulates the colony. */
    public StartScreen(
            List<Action> beginnings,
            Consumer<Path> open,
            Consumer<Sample> edit,
            Consumer<Sample> run,
            Runnable colony) {
        super(new MigLayout("align center center, insets 20, gap 0 10, wrap", "[400:820:820,fill]", ""));
        this.open = open;
        Controls.styled(this, "canvas");
        JLabel title = Controls.label("Ponder", "banner");
        PlottedCurve curve =
                new PlottedCurve(new Curve(Shape.example(CurveType.LOGISTIC)), new PlotRange(0, 1, ""), "", 0.6);
        title.setIcon(Controls.icon(
                52,
                36,
                (owner, g) -> curve.drawThumbnail(
                        g, new Rectangle2D.Double(2, 4, 42, 28), Palette.ofTask(Design.EMPTY, 0), 3)));
        add(title);
        add(
                Controls.label("Shape what your characters want by dragging curves, and watch them think.", "muted"),
                "wmin 0");
        JPanel buttons = Controls.panel("insets 0, gap 8 0", "", "[30!,fill]");
        beginnings.forEach(action ->
                buttons.add(Controls.named(new JButton(action), String.valueOf(action.getValue(Action.NAME)))));
        add(buttons, "gaptop 18");
        add(Controls.heading("Samples"), "gaptop 30");
        for (Sample sample : Sample.values()) {
            addCard(
                    sample.title(),
                    sample.description(),
                    Controls.named(
                            Controls.button("Edit a copy", "", () -> edit.accept(sample)),
                            "Edit a copy of " + sample.title()),
                    Controls.named(
                            Controls.button("Run live", "primary", () -> run.accept(sample)), "Run " + sample.title()));
        }
        addCard(
                "Colony",
                "A colonist's whole day, played with no game. Drag a curve, and watch the day change.",
                Controls.named(Controls.button("Simulate", "primary", colony), "Simulate Colony"));
        add(recent, "gaptop 30");
    }

    private void addCard(String title, String description, JButton... buttons) {
        JPanel card = Controls.styled(
                new JPanel(new MigLayout("insets 10 14 10 14, gap 8 2, fillx", "[0:0,grow,fill][]", "")), "card");
        card.add(Controls.label(title, "strong"));
        Stream.of(buttons).forEach(button -> card.add(button, "spany 2, h 30!, wmin 84"));
        card.add(Controls.withTip(Controls.label(description, "caption"), description), "newline, wmin 0");
        add(card);
    }

    public void showRecent(List<Path> files) {
        recent.removeAll();
        if (!files.isEmpty()) {
            recent.add(Controls.heading("Recent"), "span, gapbottom 6");
        }
        for (Path file : files) {
            recent.add(
                    Controls.button(String.valueOf(file.getFileName()), "link", () -> open.accept(file)),
                    "pad 0 -5 0 -5");
            recent.add(Controls.label(String.valueOf(file.getParent()), "caption"), "wmin 0");
        }
        recent.revalidate();
    }
}
