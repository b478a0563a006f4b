package dev.ponder.editor.view.compare;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Place;
import dev.ponder.editor.analysis.check.WinnerShifts;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.comparison.BehaviourDiff;
import dev.ponder.editor.comparison.Change;
import dev.ponder.editor.comparison.DesignDiff;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.CurveChangePlot;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The Changes tab: what differs from another version, the chosen change's curve old and new, and what the changes do. */
@SuppressWarnings("serial")
public final class ChangesPanel extends JPanel {
    private static final int HEIGHT = 200;
    private static final int ROW_HEIGHT = 22;

    private final transient Workspace workspace;
    private final transient ComparisonController controller;
    private final LineList<ChangeLine> changes = Controls.styled(
            new LineList<>("Changes", ROW_HEIGHT, line -> line.open().run(), line -> {}), "canvas");
    private final LineList<ChangeLine> effects = Controls.styled(
            new LineList<>("What they do", ROW_HEIGHT, line -> line.open().run(), line -> {}), "canvas");
    private final CurveCard curve = new CurveCard();
    private final JButton takeBack = Controls.withTip(
            Controls.button("Take back", "small", this::takeBack), "Undo the chosen change alone (Delete).");
    private transient List<?> shown = List.of();

    public ChangesPanel(Workspace workspace, ComparisonController controller) {
        super(new MigLayout(
                "insets 2 0 4 0, gap 4 4, fill, hidemode 3",
                "[0:0,grow 55,fill][0:0,grow 45,fill]",
                "[26!][0:0,grow,fill]"));
        this.workspace = workspace;
        this.controller = controller;
        setOpaque(false);
        setMinimumSize(UIScale.scale(new Dimension(0, HEIGHT)));
        setPreferredSize(getMinimumSize());
        Bindings bind = new Bindings(workspace);
        add(Controls.named(bind.label("", this::summary), "Comparison"), "span, split 3, gapleft 18, w 0:0:, growx");
        add(takeBack, "growx 0");
        add(
                Controls.named(Controls.button("Close", "small", controller::close), "Close comparison"),
                "growx 0, gapright 14, wrap");
        JPanel right = Controls.panel("insets 0, gap 0 2, fill, wrap", "[0:0,grow,fill]", "");
        right.add(curve, "h 84:50%:200, gapx 12 14");
        right.add(Controls.scrolling(effects), "h 0:0:, growy, pushy");
        add(Controls.scrolling(changes));
        add(right);
        Controls.onKey(changes, "DELETE", this::takeBack);
        changes.addListSelectionListener(event -> showChosen());
        workspace.listen(state -> {
            if (controller.isActive()) {
                bind.refresh();
                refresh();
            }
        });
    }

    private void refresh() {
        DesignDiff diff = controller.diff();
        List<?> now = Arrays.asList(diff, controller.behaviour());
        if (!now.equals(shown)) {
            shown = now;
            int position = changes.getSelectedIndex();
            changes.show(
                    diff == null
                            ? List.of()
                            : diff.changes().stream()
                                    .map(change -> line(diff, change))
                                    .toList());
            if (changes.isSelectionEmpty() && !changes.lines().isEmpty()) {
                ChangeLine next = changes.lines()
                        .get(Math.max(0, Math.min(position, changes.lines().size() - 1)));
                changes.reveal(line -> line == next);
            }
            effects.show(effects(diff, controller.behaviour()));
        }
        showChosen();
    }

    private String summary() {
        DesignDiff diff = controller.diff();
        int count = diff == null ? 0 : diff.changes().size();
        return (diff == null
                        ? "Comparing with "
                        : count == 0 ? "No changes from " : count == 1 ? "1 change from " : count + " changes from ")
                + controller.title();
    }

    private ChangeLine line(DesignDiff diff, Change change) {
        Change.Kind kind = change.kind();
        return new ChangeLine(
                change,
                kind == Change.Kind.ADDED ? "+" : kind == Change.Kind.REMOVED ? "−" : "·",
                kind == Change.Kind.ADDED ? Palette.GOOD : kind == Change.Kind.REMOVED ? Palette.BAD : Palette.MUTED,
                change.location().brief(),
                change.text(),
                key -> key.equals(chosen()),
                () -> {
                    if (controller.isUpToDate() && !diff.place(change).equals(Place.DESIGN)) {
                        workspace.select(diff.place(change));
                    }
                });
    }

    private List<ChangeLine> effects(@Nullable DesignDiff diff, @Nullable BehaviourDiff behaviour) {
        if (diff == null || behaviour == null || diff.changes().isEmpty()) {
            return List.of();
        }
        List<ChangeLine> lines = new ArrayList<>();
        for (BehaviourDiff.Flip flip : behaviour.scenarios()) {
            boolean fails = Boolean.FALSE.equals(flip.now().passes());
            lines.add(new ChangeLine(
                    flip.name(),
                    fails ? "✗" : "·",
                    fails ? Palette.BAD : Palette.MUTED,
                    flip.name(),
                    flip.describe(),
                    () -> {
                        if (controller.isUpToDate()) {
                            workspace.chooseScenario(flip.index());
                        }
                    }));
        }
        if (lines.isEmpty()) {
            lines.add(new ChangeLine(0, "", Palette.MUTED, "No scenario comes out differently.", "", () -> {}));
        }
        WinnerShifts shifts = behaviour.shifts();
        lines.add(new ChangeLine(
                1,
                "",
                Palette.MUTED,
                "Other winners, in sampled situations",
                shifts.percent(shifts.changed()),
                () -> {}));
        for (WinnerShifts.Shift shift :
                shifts.shifts().subList(0, behaviour.examples().size())) {
            lines.add(new ChangeLine(
                    List.of(shift.label()),
                    "·",
                    Palette.MUTED,
                    shift.label(),
                    shifts.percent(shift.count()),
                    () -> workspace.trySituation(old -> shift.example())));
        }
        return lines;
    }

    private @Nullable Change chosen() {
        return changes.getSelectedValue() == null
                ? null
                : (Change) changes.getSelectedValue().key();
    }

    private void showChosen() {
        Change change = chosen();
        DesignDiff diff = controller.diff();
        takeBack.setEnabled(change != null);
        changes.repaint();
        curve.show(
                diff, diff == null || change == null || !diff.changes().contains(change) ? null : diff.curves(change));
    }

    private void takeBack() {
        Change change = chosen();
        if (change != null) {
            controller.takeBack(change);
        }
    }

    /** The curve of the chosen change, old and new. It is hidden for any other change. */
    private static final class CurveCard extends JLabel {
        private transient @Nullable Catalog catalog;
        private transient DesignDiff.@Nullable CurveChange change;

        CurveCard() {
            Controls.named(this, "Old and new curve").setVisible(false);
        }

        void show(@Nullable DesignDiff diff, DesignDiff.@Nullable CurveChange next) {
            if (diff != null && next != null && (catalog == null || catalog.design() != diff.after())) {
                catalog = new Catalog(diff.after());
            }
            if (!Objects.equals(next, change)) {
                change = next;
                setVisible(next != null);
                repaint();
            }
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            if (catalog == null || change == null) {
                return;
            }
            try (ScaledGraphics g = new ScaledGraphics(graphics)) {
                double width = ScaledGraphics.unscaled(getWidth());
                double height = ScaledGraphics.unscaled(getHeight());
                g.color(Palette.PANEL).fillBox(0, 0, width, height, 5);
                PlotRange axis = CurveChangePlot.draw(
                        g,
                        new Rectangle2D.Double(10, 8, width - 20, height - 27),
                        catalog,
                        change.place(),
                        change.was(),
                        change.now());
                g.font(-2, false)
                        .color(Palette.MUTED)
                        .textCentred("the old curve is dashed", width / 2, height - 9, width - 110);
                if (!(change.now().shape() instanceof Table)) {
                    g.text(axis.show(axis.min()), 10, height - 9, 50);
                    g.textRight(axis.show(axis.max()), width - 10, height - 9, 50);
                }
            }
        }
    }
}
