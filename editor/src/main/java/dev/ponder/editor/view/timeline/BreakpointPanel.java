package dev.ponder.editor.view.timeline;

import dev.ponder.design.PlacedFormula;
import dev.ponder.editor.analysis.Breakpoint;
import dev.ponder.editor.analysis.BreakpointSearch.Hit;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.Breakpoints;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.formula.FormulaException;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The breakpoints, and the moments of any agent that hit them. With none, it is only a link to add one. */
@SuppressWarnings("serial")
public final class BreakpointPanel extends JPanel {
    private static final int ROW_HEIGHT = 22;

    private record HitLine(Hit hit, String agent, boolean shown) implements ListLine {
        @Override
        public Object key() {
            return hit;
        }

        @Override
        public @Nullable Color band() {
            return shown ? Palette.SELECTION.color() : null;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            EventMarks.drawHit(g, 14, middle);
            g.font(-1, false)
                    .color(Palette.MUTED)
                    .textRight(TimeFormat.time(hit.frame().time(), 2), 74, middle, 54);
            double left = 90 + g.font(0, false).color(Palette.TEXT).text(agent, 84, middle, (right - 84) / 2);
            g.color(Palette.SOFT).text(hit.breakpoint().describe(), left, middle, right - left);
        }

        @Override
        public String toString() {
            return TimeFormat.time(hit.frame().time(), 2) + ", " + agent + " "
                    + hit.breakpoint().describe();
        }
    }

    private final transient Workspace workspace;
    private final transient Breakpoints breakpoints;
    private final JPanel rows = Controls.panel("insets 0 10 0 0, gap 4 0, fillx, wrap", "[0:0,grow,fill][]", "");
    private final LineList<HitLine> hits;
    private final JScrollPane pane;
    private transient List<Breakpoint> listed = List.of();
    private transient List<?> shown = List.of();

    public BreakpointPanel(Workspace workspace, LiveLink liveLink, Breakpoints breakpoints) {
        super(new MigLayout("insets 2 0 0 6, gap 0 2, fillx, wrap, hidemode 3", "[grow,fill]", ""));
        this.workspace = workspace;
        this.breakpoints = breakpoints;
        setOpaque(false);
        hits = new LineList<>("Hits", ROW_HEIGHT, line -> liveLink.show(line.hit.frame()), line -> {});
        hits.setOpaque(false);
        pane = Controls.scrolling(hits);
        add(
                Controls.withTip(
                        Controls.opener("Break when…", "link", this::chooseTrigger),
                        "Pause the game, or just mark the timeline, when an agent starts or fails a goal or a formula turns true."),
                "growx 0, gapleft 6");
        add(rows, "wmin 0");
        add(pane, "w 0:360:, h 0:0:, growy, pushy");
        addHierarchyListener(event -> refresh());
        workspace.listen(state -> refresh());
    }

    private void refresh() {
        if (!isShowing()) {
            return;
        }
        pane.setVisible(!breakpoints.all().isEmpty());
        if (!listed.equals(breakpoints.all())) {
            listed = breakpoints.all();
            rows.removeAll();
            for (Breakpoint breakpoint : listed) {
                String text = (breakpoint.pauses() ? "Pause when " : "Mark when ") + nameOf(breakpoint.agent()) + " "
                        + breakpoint.describe();
                rows.add(Controls.withTip(Controls.label(text, "caption"), text), "w 0:0:");
                rows.add(Controls.named(
                        Controls.button("Remove", "link", () -> breakpoints.remove(breakpoint)),
                        "Remove " + breakpoint.describe()));
            }
            getParent().revalidate();
        }
        List<?> now =
                Arrays.asList(breakpoints.hits(), workspace.now().preview().storedFrame());
        if (!now.equals(shown)) {
            boolean moved = shown.isEmpty() || now.get(1) != shown.get(1);
            shown = now;
            Map<String, String> names = new HashMap<>();
            hits.show(breakpoints.hits().stream()
                    .map(hit -> new HitLine(
                            hit, names.computeIfAbsent(hit.frame().agent(), this::nameOf), hit.frame() == now.get(1)))
                    .toList());
            if (moved) {
                hits.reveal(HitLine::shown);
            }
        }
    }

    private String nameOf(@Nullable String agent) {
        return agent == null
                ? "anyone"
                : workspace.now().preview().frameHistory().nameOf(agent);
    }

    private void chooseTrigger(JButton below) {
        Stream<Picker.Choice> goals = Stream.concat(Stream.of(""), workspace.now().catalog().goalNames().stream())
                .flatMap(goal -> Stream.of(Breakpoint.Trigger.STARTS, Breakpoint.Trigger.FAILS)
                        .map(trigger -> choice(below, trigger, goal)));
        Picker.show(below, goals.toList(), "Choose, or type a formula", typed -> {
            try {
                PlacedFormula.Role.CONDITION.check(workspace.now().catalog(), typed);
                return List.of(choice(below, Breakpoint.Trigger.TURNS_TRUE, typed));
            } catch (FormulaException e) {
                return typed.isEmpty()
                        ? List.of()
                        : List.of(new Picker.Choice("As a formula: " + e.reason(), "", () -> {}));
            }
        });
    }

    private Picker.Choice choice(JButton below, Breakpoint.Trigger trigger, String text) {
        return new Picker.Choice(
                new Breakpoint(trigger, text, null, false).describe(), "", () -> chooseScope(below, trigger, text));
    }

    private void chooseScope(JButton below, Breakpoint.Trigger trigger, String text) {
        EditorState state = workspace.now();
        List<Picker.Choice> choices = new ArrayList<>();
        for (boolean pauses :
                state.preview().timelineSource() == SituationSource.LIVE ? List.of(true, false) : List.of(false)) {
            for (String agent :
                    Stream.of(null, state.preview().agent()).distinct().toList()) {
                choices.add(new Picker.Choice(
                        (pauses ? "Pause for " : "Mark for ") + nameOf(agent),
                        "",
                        () -> breakpoints.add(new Breakpoint(trigger, text, agent, pauses))));
            }
        }
        Picker.show(below, choices, false);
    }
}
