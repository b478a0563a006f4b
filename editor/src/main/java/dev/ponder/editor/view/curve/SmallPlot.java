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
import dev.ponder.design.Section;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.OverrideMark;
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
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** A card with a thumbnail and the score of one consideration or group. A click selects that member. */
@SuppressWarnings("serial")
public final class SmallPlot extends PlotCard implements Plot {
    /**
     * Everything that the card shows. It is repainted only when this changes.
     *
     * @param plotted null for a group, which shows its members' scores as bars
     */
    private record Content(
            String name,
            String score,
            String caption,
            @Nullable PlottedCurve plotted,
            List<Bar> bars,
            List<PlottedCurve> members,
            boolean selected,
            boolean muted,
            OverrideMark mark) {}

    private record Bar(String name, double score) {}

    private static final int MAX_BARS = 5;
    private static final int MAX_CURVES = 4;
    private static final int BAR_HEIGHT = 17;

    private final transient Bindings bind;
    private final transient Place place;
    /** Delays the repaint: a live frame changes every plot and list, and input events must get in between. */
    private final Timer repaintTimer = new Timer(10, event -> repaint());

    private transient Content content;

    public SmallPlot(Bindings bind, Place place) {
        super(() -> bind.workspace().select(place));
        this.bind = bind;
        this.place = place;
        content = content();
        repaintTimer.setRepeats(false);

        setPreferredSize(UIScale.scale(new Dimension(140, 150)));

        bind.always(() -> {
            Content now = content();
            Controls.withTip(Controls.named(this, now.name() + " plot"), tip(now));
            if (!now.equals(content)) {
                content = now;
                if (bind.state().isDragging()) {
                    repaint();
                } else {
                    repaintTimer.start();
                }
            }
        });
    }

    @Override
    public String title() {
        return "Small plot of " + content.name();
    }

    private static String tip(Content content) {
        return content.name() + ": " + content.caption()
                + content.bars().stream()
                        .map(bar -> "\n" + bar.name() + " " + Rounding.fixed(bar.score(), 2))
                        .collect(joining());
    }

    private Content content() {
        EditorState state = bind.state();
        Member written = requireNonNull(state.edited().design().member(place));
        Place resolved = StructureEdits.resolve(state.catalog(), place);
        Member member = state.edited().design().member(resolved);
        boolean muted = state.edited().isLeftOut(written);
        OverrideMark mark = OverrideMark.within(state, place);
        boolean selected = place.equals(state.selection());
        // On a scenario's page, each goal is marked for its own best target.
        String target = (state.selection().section() == Section.SCENARIO ? state.withSelection(place) : state).target();
        if (member instanceof Consideration consideration) {
            PlottedCurve plotted = PlottedCurves.of(state, resolved)
                    .withMarker(state.evaluation().read(consideration.expression(), target));
            String score = plotted.isMarked() ? Rounding.fixed(plotted.curve().score(plotted.marker()), 2) : "?";
            return new Content(
                    written.label(),
                    score,
                    caption(consideration.expression()),
                    plotted,
                    List.of(),
                    List.of(),
                    selected,
                    muted,
                    mark);
        }
        ScoreBreakdown scored = state.evaluation().scored(place, target);
        String score = scored == null ? "?" : Rounding.fixed(scored.score(), 2);
        String caption = member instanceof Group group
                ? group.combiner().word() + " of " + group.members().size()
                        + (group.curve() == null ? "" : ", then a curve")
                : "missing";
        return new Content(
                written.label(),
                score,
                caption,
                null,
                bars(scored),
                scored == null ? memberCurves(state, resolved) : List.of(),
                selected,
                muted,
                mark);
    }

    private static List<Bar> bars(@Nullable ScoreBreakdown scored) {
        if (scored instanceof ScoreBreakdown.Branch branch) {
            return branch.members().stream()
                    .sorted(Comparator.comparingInt(part -> part.place().position()))
                    .limit(MAX_BARS)
                    .map(part -> new Bar(part.name(), part.score()))
                    .toList();
        }
        return List.of();
    }

    /** A group that has no scores here, as with no target, shows its members' curves. */
    private static List<PlottedCurve> memberCurves(EditorState state, Place group) {
        return StructureEdits.membersUnder(state.design(), group).keySet().stream()
                .map(place -> StructureEdits.resolve(state.catalog(), place))
                .filter(place -> state.design().at(place) instanceof Consideration)
                .limit(MAX_CURVES)
                .map(place -> PlottedCurves.of(state, place)
                        .withSubject(requireNonNull(state.design().at(place)).label()))
                .toList();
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
        return content.selected();
    }

    @Override
    protected void paintContent(ScaledGraphics g, double width, double height) {
        Color color = content.muted()
                ? Palette.MUTED.color()
                : Palette.of(bind.state().design(), place);
        g.font(-1, false).color(Palette.MUTED);
        double used = g.textRight(content.muted() ? "muted" : content.score(), width - 10, 17, 50);
        double left = content.mark() == OverrideMark.NONE ? 10 : 23;
        content.mark().draw(g, 14, 17);
        g.font(-1, true).color(content.muted() ? Palette.MUTED : Palette.TEXT);
        g.text(content.name(), left, 17, width - used - 14 - left);
        g.font(-2, false).color(Palette.MUTED).textCentred(content.caption(), width / 2, height - 14, width - 16);
        Rectangle2D area = new Rectangle2D.Double(11, 36, width - 22, Math.max(10, height - 66));
        if (content.plotted() != null) {
            g.color(Palette.LINE).strokeLine(1, area.getX(), area.getMaxY(), area.getMaxX(), area.getMaxY());
            content.plotted().drawThumbnail(g, area, color, 1.9);
        }
        double barWidth = 0.4 * area.getWidth();
        double each = area.getHeight() / Math.max(2, content.members().size());
        for (int i = 0; i < content.members().size(); i++) {
            PlottedCurve curve = content.members().get(i);
            g.color(Palette.SOFT)
                    .text(curve.subject(), area.getX(), area.getY() + each * (i + 0.5), area.getWidth() - barWidth - 4);
            curve.drawThumbnail(
                    g,
                    new Rectangle2D.Double(area.getMaxX() - barWidth, area.getY() + each * i + 3, barWidth, each - 6),
                    color,
                    1.4);
        }
        for (int i = 0; i < content.bars().size(); i++) {
            Bar bar = content.bars().get(i);
            double middle =
                    area.getCenterY() + BAR_HEIGHT * (i - (content.bars().size() - 1) / 2.0);
            g.color(Palette.SOFT).text(bar.name(), area.getX(), middle, area.getWidth() - barWidth - 4);
            StatusIcons.bar(g, area.getMaxX() - barWidth, middle, barWidth, 7, bar.score(), Palette.faded(color, 0.7));
        }
    }
}
