package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.design.Task;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Line;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.Remote;
import dev.ponder.editor.workspace.Source;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.link.Message;
import dev.ponder.plan.Intention;
import dev.ponder.plan.Result;
import dev.ponder.score.Ranking;
import dev.ponder.score.Row;
import dev.ponder.score.Scored;
import dev.ponder.score.Status;
import dev.ponder.situation.Pursuit;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Every goal by its score, and in each the considerations by theirs. */
@SuppressWarnings("serial")
public final class RankingPanel extends JPanel {
    private static final int ROW_HEIGHT = 23;
    private static final int OPEN_AT_FIRST = 2;
    private static final int MOST_PARTS = 500;
    private static final int MOST_REMEMBERED = 20_000;

    private final transient Workspace workspace;
    private final LineList<RankingLine> list = new LineList<>("Ranking", ROW_HEIGHT, this::pick, this::toggle);
    private final JButton filter = Controls.button("Show goals", "link", this::pickGoals);
    private final transient WhyLinks whyLinks;
    private final transient Set<Pursuit> open = new LinkedHashSet<>();
    private transient List<Object> source = List.of();
    private transient List<Object> focus = List.of();

    public RankingPanel(Workspace workspace, Remote remote) {
        super(new MigLayout("insets 8 0 0 0, gap 0 3, fill, hidemode 3", "[0:0,grow,fill][]", ""));
        this.workspace = workspace;
        whyLinks = new WhyLinks(workspace, list);
        Bindings bind = new Bindings(workspace);
        add(bind.label("heading", () -> bind.work().isEvaluated() ? "RANKING" : "RANKING…"), "gapleft 13");
        JButton force = Controls.explained(
                Controls.button("Force a goal…", "link", () -> pickForced(remote)),
                "Make this character pursue a goal until it ends, to see it play out.");
        add(
                bind.visibleWhen(
                        () -> bind.work().bench().source() == Source.LIVE
                                && Remote.can(bind.work(), Message.Force.TYPE)
                                && !awaitsFrame(bind.work()),
                        force),
                "split 2");
        add(filter, "gapright 8, wrap");
        add(bind.paragraph("Ranking notice", "caption", () -> notice(bind.work())), "span, gapx 13 13, wrap");
        JScrollPane pane = Controls.scrolling(list);
        pane.getViewport().addChangeListener(event -> whyLinks.refresh());
        add(pane, "span, h 0:0:, growy, pushy");
        Controls.onKey(list, "ENTER", this::enter);
        workspace.listen(work -> {
            bind.refresh();
            show(work);
        });
    }

    public JComponent rows() {
        return list;
    }

    public static boolean canExplain(Work work) {
        return work.design().at(work.selection().entry()) instanceof Task task && task.isGoal() && !awaitsFrame(work);
    }

    /** Shows why the selected goal does not win. */
    public void explainSelection() {
        whyLinks.explainSelection();
    }

    private static boolean awaitsFrame(Work work) {
        return work.bench().showsGame() && work.bench().frame() == null;
    }

    private static String notice(Work work) {
        Ranking ranking = work.evaluation().ranking();
        Row winner = ranking.winner();
        Pursuit chosen = work.evaluation().situation().current();
        Intention intention = work.evaluation().intention();
        Row runs = intention.chosen() == null ? null : intention.chosen().row();
        if (awaitsFrame(work)) {
            return "";
        }
        if (ranking.rows().isEmpty()) {
            return "There are no goals to rank yet.";
        }
        if (!work.bench().showsGame()
                && work.design().at(work.selection().entry()) instanceof Task task
                && task.isGoal()
                && work.isEvaluated()
                && ranking.best(task.name()) == null) {
            return task.name() + " is not ranked: "
                    + (task.appeal().muted() ? "it is muted." : "this profile does not have it.");
        }
        if (!work.bench().showsGame()) {
            return winner == null ? "No goal is eligible here." : Reasons.instead(intention);
        }
        // While live there is always a line here, so that the rows do not jump when the two begin to differ.
        String next = work.bench().goal();
        if (chosen == null && next == null) {
            return ("The game names no current goal. " + Reasons.instead(intention)).strip();
        }
        // The frame at a change of goal is the situation that led to it, in which the old goal is still current.
        boolean changing = next != null && (chosen == null || !Names.same(next, chosen.task()));
        boolean agrees = runs != null && (changing ? Names.same(runs.name(), requireNonNull(next)) : runs.current());
        String both = agrees
                ? (changing ? ", as this design would." : " too.")
                : (work.bench().footage().pins().keys().isEmpty() ? "; " : "; with the pins ")
                        + "this design would choose "
                        + (runs == null ? "nothing" : runs.pursuit().label()) + ".";
        return (changing
                        ? "The game changed to " + next
                        : "The game chose " + requireNonNull(chosen).label())
                + both
                + (intention.passed().isEmpty()
                        ? ""
                        : " " + Reasons.unplanned(intention.passed().get(0)) + ".");
    }

    private void show(Work work) {
        List<String> shown = work.bench().shown(work.design()).show();
        filter.setText(
                shown == null
                        ? "Show: all goals"
                        : "Show: " + shown.size() + " of "
                                + work.catalog().goalNames().size() + " goals");
        List<Row> rows =
                awaitsFrame(work) ? List.of() : work.evaluation().ranking().rows();
        boolean ofGame = work.bench().showsGame();
        List<Object> from = List.of(Advisor.source(work), rows.isEmpty());
        if (work.isEvaluated() && !from.equals(source)) {
            source = from;
            open.clear();
            focus = List.of();
            rows.stream()
                    .filter(row -> row.status() == Status.OK)
                    .limit(ofGame ? 0 : OPEN_AT_FIRST)
                    .filter(row -> !row.considerations().isEmpty())
                    .forEach(row -> open.add(row.pursuit()));
        }
        List<Object> selected = List.of(work.selection(), work.design().tasks().size(), work.target() == null);
        boolean moved = work.isEvaluated() && !selected.equals(focus);

        if (moved) {
            focus = selected;
            Row row = work.selectedRow();
            if (row != null && !rows.isEmpty() && !work.selection().path().isEmpty()) {
                open.add(row.pursuit());
            }
        }
        if (open.size() > MOST_REMEMBERED) {
            open.remove(open.iterator().next());
        }
        list.show(lines(work, rows, shown));
        whyLinks.refresh();
    }

    private List<RankingLine> lines(Work work, List<Row> rows, @Nullable List<String> shown) {
        Design design = work.evaluation().design();
        String target = work.target();
        Row selectedRow = work.selectedRow();
        Set<String> wanted =
                shown == null ? null : shown.stream().map(Names::key).collect(Collectors.toSet());
        double scale = rows.stream()
                .mapToDouble(row -> Math.max(row.score(), row.appeal().weight() * row.multiplier()))
                .max()
                .orElse(1);
        Intention intention = work.evaluation().intention();
        IdentityHashMap<Row, String> standings = new IdentityHashMap<>();
        intention
                .passed()
                .forEach(attempt -> standings.put(
                        attempt.row(), attempt.plan().result() == Result.SATISFIED ? "satisfied" : "no plan"));
        if (intention.chosen() != null && !intention.passed().isEmpty()) {
            standings.put(intention.chosen().row(), "runs");
        }
        List<RankingLine> lines = new ArrayList<>();
        for (Row row : rows) {
            if (wanted == null || wanted.contains(Names.key(row.name()))) {
                boolean unfolded = open.contains(row.pursuit());
                boolean wins = row == work.evaluation().ranking().winner();
                lines.add(new RankingLine.Goal(
                        row,
                        design,
                        scale,
                        Line.Fold.of(true, unfolded),
                        wins,
                        standings.getOrDefault(row, ""),
                        work.selection().path().isEmpty() && row == selectedRow));
                if (unfolded) {
                    Predicate<Scored> selected = scored -> scored.place().equals(work.selection()) && row.isFor(target);
                    parts(row.pursuit(), row, design, row.considerations(), 0, selected)
                            .limit(MOST_PARTS)
                            .forEach(lines::add);
                    lines.add(wins ? new RankingLine.Sum(row) : whyLinks.line(row));
                }
            }
        }
        return lines;
    }

    private static Stream<RankingLine> parts(
            Object key, Row row, Design design, List<Scored> members, int depth, Predicate<Scored> selected) {
        Scored last = members.isEmpty() ? null : members.get(members.size() - 1);
        return members.stream().flatMap(member -> {
            Object own = List.of(key, member.place());
            boolean weakest = depth == 0
                    && member == last
                    && member.score() < members.get(0).score();
            Stream<RankingLine> line =
                    Stream.of(new RankingLine.Part(own, row, design, member, depth, weakest, selected.test(member)));
            return member instanceof Scored.Branch branch
                    ? Stream.concat(line, parts(own, row, design, branch.members(), depth + 1, selected))
                    : line;
        });
    }

    private void pick(RankingLine line) {
        if (!(line instanceof WhyLine)) {
            workspace.select(line.place(), line.row().target());
        }
    }

    private void enter() {
        RankingLine line = list.getSelectedValue();
        if (line instanceof WhyLine why) {
            whyLinks.activate(why);
        } else if (line != null) {
            pick(line);
        }
    }

    private void toggle(RankingLine line) {
        if (!open.remove(line.row().pursuit())) {
            open.add(line.row().pursuit());
        }
        show(workspace.now());
    }

    private void pickForced(Remote remote) {
        Picker.show(
                filter,
                Stream.concat(
                                workspace.now().evaluation().ranking().rows().stream()
                                        .filter(row ->
                                                row.status() != Status.NO_TARGET && row.status() != Status.BROKEN)
                                        .map(row -> new Picker.Choice(
                                                row.pursuit().label(),
                                                Decimals.fixed(row.score(), 3),
                                                () -> false,
                                                () -> remote.force(row.pursuit()))),
                                Stream.of(new Picker.Choice(
                                        "Let go",
                                        "it chooses for itself again",
                                        () -> false,
                                        () -> remote.force(null))))
                        .toList(),
                false);
    }

    private void pickGoals() {
        List<String> goals = workspace.now().catalog().goalNames();
        Supplier<List<String>> shown = () -> requireNonNullElse(
                workspace.now().bench().shown(workspace.now().design()).show(), goals);
        Consumer<List<String>> set =
                names -> workspace.tryOut(scenario -> scenario.withShow(names.equals(goals) ? null : names));
        List<Picker.Choice> choices = new ArrayList<>();
        choices.add(new Picker.Choice(
                "All goals",
                "",
                () -> shown.get().equals(goals),
                () -> set.accept(shown.get().equals(goals) ? List.of() : goals)));
        goals.forEach(goal -> choices.add(new Picker.Choice(
                goal,
                "",
                () -> Names.indexOf(shown.get(), goal) >= 0,
                () -> set.accept(goals.stream()
                        .filter(other -> other.equals(goal) != (Names.indexOf(shown.get(), other) >= 0))
                        .toList()))));
        Picker.show(filter, choices, true);
    }
}
