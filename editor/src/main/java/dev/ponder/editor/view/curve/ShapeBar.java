package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.CurveDefinition;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.CurveEdits;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.CurvePreset;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.ToggleRowFocus;
import dev.ponder.program.CurveType;
import java.awt.Insets;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The row of buttons that choose a curve's type, invert it, or apply a preset. */
final class ShapeBar {

    private static final int WIDTH_OF_ONE_ROW = 540;
    private static final String AT_THE_RIGHT = "gapleft 10:push";

    private ShapeBar() {}

    /** {@code focusPlot} runs after a type is chosen, so that the arrow keys then move the curve's handles. */
    static JPanel of(Editable<Member> member, CurvePlot plot, Runnable focusPlot) {
        Bindings bind = member.bind();
        JPanel bar = Controls.panel("insets 0, gap 4 0, nogrid, fillx", "", "[center]");
        Supplier<PlotRange> range = () -> PlottedCurves.range(bind.state().catalog(), member.get());
        boolean numeric = takesNumbers(member.get(), bind.state().catalog(), plot.plotted());
        List<JToggleButton> tiles = new ArrayList<>();
        for (CurveType type :
                numeric ? EnumSet.complementOf(EnumSet.of(CurveType.TABLE)) : EnumSet.noneOf(CurveType.class)) {
            JToggleButton tile = tile(type);
            bind.always(() -> tile.setSelected(plot.plotted().curve().shape().type() == type));
            tile.addActionListener(event -> member.set(
                    "Curve Type",
                    it -> withType(it, type, CurveHandles.widened(plot.plotted().curve(), range.get()))));
            tile.addActionListener(event -> SwingUtilities.invokeLater(focusPlot));
            bar.add(tile, "w " + narrowest(tile) + ":68:68, h 54!");
            tiles.add(tile);
        }
        ToggleRowFocus.of(tiles);
        JButton invert = Controls.button("Invert", "small", () -> plot.curve().edit("Invert", ShapeBar::inverted));
        bar.add(Controls.withTip(invert, "Turn the curve upside down."), AT_THE_RIGHT);
        bar.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                boolean cramped = numeric && ScaledGraphics.unscaled(bar.getWidth()) < WIDTH_OF_ONE_ROW;
                ((MigLayout) bar.getLayout()).setComponentConstraints(invert, cramped ? "newline 6" : AT_THE_RIGHT);
                bar.revalidate();
            }
        });
        if (numeric) {

            Consumer<CurvePreset> apply = preset ->
                    plot.curve().edit("Apply Preset", old -> CurveEdits.stretched(preset.curve(), range.get()));
            bar.add(Controls.opener("Presets…", "small", button -> Controls.popUp(presetMenu(apply), button)));
        }
        return bar;
    }

    private static boolean takesNumbers(Member member, Catalog catalog, PlottedCurve plotted) {
        if (!(member instanceof Consideration consideration)) {
            return true;
        }
        Input input = catalog.input(consideration.expression().input());
        return input == null ? plotted.bars().isEmpty() : input.type().hasRange();
    }

    private static JToggleButton tile(CurveType type) {
        String name = type == CurveType.IAUS ? "IAUS" : NewEntries.capitalised(type.word());
        JToggleButton tile = new JToggleButton(name, thumbnail(new Curve(Shape.example(type)), 36, 20));
        tile.setVerticalTextPosition(SwingConstants.BOTTOM);
        tile.setHorizontalTextPosition(SwingConstants.CENTER);
        Controls.named(Controls.styled(tile, "tile"), name);
        return Controls.withTip(tile, CurveDefinition.of(type).description());
    }

    /** Returns the least unscaled width that shows a tile's thumbnail and its whole name. */
    private static int narrowest(JToggleButton tile) {
        Insets insets = tile.getInsets();
        int name = tile.getFontMetrics(tile.getFont()).stringWidth(tile.getText()) + insets.left + insets.right;
        return Math.max(38, (int) Math.ceil(ScaledGraphics.unscaled(name)));
    }

    private static Member withType(Member member, CurveType type, PlotRange range) {
        Curve curve = CurveEdits.curveOf(member);
        return curve != null && curve.shape().type() == type
                ? member
                : CurveEdits.withCurve(
                        member, CurveEdits.converted(requireNonNullElse(curve, Curve.IDENTITY), type, range));
    }

    /** A table is inverted bar by bar, so that its fields still read as its scores. */
    private static Curve inverted(Curve curve) {
        return curve.shape() instanceof Table table
                ? curve.withShape(new Table(table.entries().stream()
                        .map(entry -> new Table.Entry(entry.option(), PlotRange.snap(1 - entry.score(), 1e-9)))
                        .toList()))
                : curve.inverted();
    }

    private static JPopupMenu presetMenu(Consumer<CurvePreset> apply) {
        Function<CurvePreset, JMenuItem> item = preset -> {
            JMenuItem made = Controls.menuItem(preset.name(), () -> apply.accept(preset));
            made.setIcon(thumbnail(preset.curve(), 26, 14));
            return made;
        };
        JPopupMenu menu = new JPopupMenu();
        CurvePreset.EVERYDAY.stream().map(item).forEach(menu::add);
        JMenu iaus = new JMenu("Infinite Axis (IAUS)");
        CurvePreset.IAUS.stream().map(item).forEach(iaus::add);
        menu.addSeparator();
        menu.add(iaus);
        return menu;
    }

    private static Icon thumbnail(Curve curve, int width, int height) {
        PlottedCurve plotted = new PlottedCurve(curve, PlotRange.UNIT, "", Double.NaN);
        return Controls.icon(width + 2, height + 2, (owner, g) -> {
            Palette color =
                    owner instanceof AbstractButton button && button.isSelected() ? Palette.TEXT : Palette.MUTED;
            plotted.drawThumbnail(g, new Rectangle2D.Double(1, 1, width, height), color.color(), 1.4);
        });
    }
}
