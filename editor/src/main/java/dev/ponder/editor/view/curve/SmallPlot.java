package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.view.kit.PlotCard;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.text.Rounding;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** A card that shows one member and its score, and selects it when pressed. */
@SuppressWarnings("serial")
public final class SmallPlot extends PlotCard implements Plot {
    /**
     * All that a card shows, so that one which has not changed is not painted again.
     *
     * @param trace null for a group, which shows its members' scores
     */
    private record Face(
            String name,
            String score,
            String caption,
            @Nullable PlottedCurve trace,
            List<Bar> bars,
            boolean selected,
            boolean muted) {}

    private record Bar(String name, double score) {}

    private static final int MAX_BARS = 5;
    private static final int BAR_HEIGHT = 17;

    private final transient Bindings bind;
    private final transient Place place;
    /** A game's frame changes every plot and list. Painting the cards in a turn of their own lets a click in between. */
    private final Timer soon = new Timer(10, event -> repaint());

    private transient Face face;

    public SmallPlot(Bindings bind, Place place) {
        super(() -> bind.workspace().select(place));
        this.bind = bind;
        this.place = place;
        face = face();
        soon.setRepeats(false);

        setPreferredSize(UIScale.scale(new Dimension(140, 150)));

        bind.always(() -> {
            Face now = face();
            Controls.withTip(Controls.named(this, now.name() + " plot"), tip(now));
            if (!now.equals(face)) {
                face = now;
                if (bind.state().isDragging()) {
                    repaint();
                } else {
                    soon.start();
                }
            }
        });
    }

    @Override
    public String title() {
        return "Small plot of " + face.name();
    }

    private static String tip(Face face) {
        return face.name() + ": " + face.caption()
                + face.bars().stream()
                        .map(bar -> "\n" + bar.name() + " " + Rounding.fixed(bar.score(), 2))
                        .collect(joining());
    }

    private Face face() {
        EditorState work = bind.state();
        Member written = requireNonNull(work.design().member(place));
        Member member = work.design().member(StructureEdits.resolve(work.catalog(), place));
        boolean muted = work.catalog().isLeftOut(written);
        boolean selected = place.equals(work.selection());
        if (member instanceof Consideration consideration) {
            PlottedCurve trace = PlottedCurves.of(work, consideration);
            String score = trace.isMarked() ? Rounding.fixed(trace.curve().score(trace.marker()), 2) : "?";
            return new Face(
                    written.label(), score, caption(consideration.expression()), trace, List.of(), selected, muted);
        }
        ScoreBreakdown scored = work.evaluation().scored(place, work.target());
        String score = scored == null ? "?" : Rounding.fixed(scored.score(), 2);
        String caption = member instanceof Group group
                ? group.combiner().word() + " of " + group.members().size()
                : "missing";
        return new Face(written.label(), score, caption, null, bars(member, scored), selected, muted);
    }

    private static List<Bar> bars(@Nullable Member member, @Nullable ScoreBreakdown scored) {
        Stream<Bar> bars = scored instanceof ScoreBreakdown.Branch branch
                ? branch.members().stream()
                        .sorted(Comparator.comparingInt(part -> part.place().position()))
                        .map(part -> new Bar(part.name(), part.score()))
                : member instanceof Group group
                        ? group.members().stream().map(part -> new Bar(part.label(), 0))
                        : Stream.empty();
        return bars.limit(MAX_BARS).toList();
    }

    private static String caption(InputExpression expression) {
        String other = expression.inputs().stream().anyMatch(Input::belongsToTarget)
                ? "target"
                : expression.to() == null ? "" : expression.to().text();
        return expression.measure() != null && expression.measure().needsTo()
                ? expression.measure().word() + " to " + other
                : expression.label();
    }

    @Override
    protected boolean isHighlighted() {
        return face.selected();
    }

    @Override
    protected void paintContent(ScaledGraphics ink, double width, double height) {
        Color color =
                face.muted() ? Palette.MUTED.color() : Palette.of(bind.state().design(), place);
        ink.font(-1, false).color(Palette.MUTED);
        double used = ink.textRight(face.muted() ? "muted" : face.score(), width - 10, 17, 50);
        ink.font(-1, true).color(face.muted() ? Palette.MUTED : Palette.TEXT);
        ink.text(face.name(), 10, 17, width - used - 24);
        ink.font(-2, false).color(Palette.MUTED).textCentred(face.caption(), width / 2, height - 14, width - 16);
        Rectangle2D area = new Rectangle2D.Double(11, 36, width - 22, height - 66);
        if (face.trace() != null) {
            ink.color(Palette.LINE).strokeLine(1, area.getX(), area.getMaxY(), area.getMaxX(), area.getMaxY());
            face.trace().sketch(ink, area, color, 1.9);
        }
        double barWidth = 0.4 * area.getWidth();
        for (int i = 0; i < face.bars().size(); i++) {
            Bar bar = face.bars().get(i);
            double middle = area.getCenterY() + BAR_HEIGHT * (i - (face.bars().size() - 1) / 2.0);
            ink.color(Palette.SOFT).text(bar.name(), area.getX(), middle, area.getWidth() - barWidth - 4);
            StatusIcons.bar(
                    ink, area.getMaxX() - barWidth, middle, barWidth, 7, bar.score(), Palette.faded(color, 0.7));
        }
    }
}
