package dev.ponder.editor.view.situation;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Expectation;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.ScenarioEdits;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.link.Frame;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The controls for a scenario: choose one, see whether it passes, and save or reset the trial values. */
final class ScenarioBar {
    private ScenarioBar() {}

    static JPanel of(Bindings bind, Runnable fit, Runnable keepVariant) {
        Workspace workspace = bind.workspace();
        BooleanSupplier trying = () ->
                bind.state().preview().tried() != null && bind.state().preview().moment() == null;
        BooleanSupplier kept = () -> ScenarioEdits.showsKept(bind.state());
        JPanel bar = Controls.panel("insets 0, gap 8 4, fillx, nogrid", "", "[26!,fill][20!]");
        JButton chooser =
                Picker.button("Scenario list", button -> Picker.show(button, scenarios(workspace, keepVariant), false));
        bind.always(
                () -> chooser.setText(name(bind.state(), bind.state().preview().scenario())));
        bar.add(chooser, "w 0:0:, growx, pushx");
        // Keep and Expect share one button, so that the second click needs no move of the mouse.
        BooleanSupplier keeps = () -> !kept.getAsBoolean();
        JButton keep = Controls.button("Keep", "small", () -> {
            if (keeps.getAsBoolean()) {
                ScenarioEdits.keepAsScenario(workspace);
            } else {
                ScenarioEdits.expectWinner(workspace);
            }
        });
        bind.always(() -> {
            Controls.named(keep, keeps.getAsBoolean() ? "Keep as scenario" : "Expect winner")
                    .setText(keep.getName());
            Controls.withTip(
                    keep,
                    keeps.getAsBoolean()
                            ? "Keep these values in the design, as a new scenario."
                            : "Make the scenario a test: the goal that wins now must go on winning.");
            keep.setEnabled(keeps.getAsBoolean() || ScenarioEdits.hasNewWinner(bind.state()));
        });
        bar.add(keep, "w 132:132:, wrap");
        JLabel status = bind.label("caption", () -> status(bind.state()));
        status.setIcon(Controls.icon(12, 12, (owner, g) -> mark(g, bind.state())));
        bind.always(() -> status.repaint());
        bar.add(Controls.named(status, "Scenario status"), "w 0:0:, growx, pushx");
        JButton update = NoticeBar.link(
                "Update", "Write these values into the scenario.", () -> ScenarioEdits.updateScenario(workspace));
        bar.add(
                bind.visibleWhen(() -> trying.getAsBoolean() && ScenarioEdits.canUpdate(bind.state()), update),
                "gapx 0 0");
        Runnable reset = () -> workspace.chooseScenario(bind.state().preview().scenario());
        bar.add(
                bind.visibleWhen(trying, NoticeBar.link("Reset", "Drop the values that you tried.", reset)),
                "gapx 0 0");
        bar.add(
                bind.visibleWhen(
                        () -> bind.state().preview().moment() != null,
                        NoticeBar.link(
                                "Back to the start",
                                "Rank the scenario itself again.",
                                () -> workspace.showMoment(null))),
                "gapx 0 0");
        JButton expect =
                Controls.opener("Expect another…", "link", button -> Picker.show(button, winners(workspace), false));
        Controls.withTip(expect, "Say which goal should win here, even if it does not yet.");
        bar.add(bind.visibleWhen(kept, expect), "gapx 0 0");
        BooleanSupplier fails = () -> Stream.ofNullable(result(bind.state())).anyMatch(ScenarioResult::failed);
        String fitTip = "Find a small change of weights and curves that makes every scenario pass.";
        bar.add(bind.visibleWhen(fails, NoticeBar.link("Fit", fitTip, fit)), "gapx 0 0");
        JPanel whole = Controls.panel("insets 0, gap 0 2, fillx, wrap", "[0:0,grow,fill]", "");
        whole.add(bar);
        whole.add(BaseNotice.of(bind), "hmin 20");
        whole.add(bind.paragraph("Scenario failure", "caption", () -> firstFailure(result(bind.state()))));
        return whole;
    }

    private static String firstFailure(@Nullable ScenarioResult result) {
        return result == null || result.failures().isEmpty()
                ? ""
                : result.failures().get(0).brief();
    }

    private static List<Picker.Choice> scenarios(Workspace workspace, Runnable keepVariant) {
        EditorState state = workspace.now();
        Stream<Picker.Choice> variant = ScenarioEdits.canKeepAsVariant(state)
                ? Stream.of(new Picker.Choice(
                        "New, based on " + name(state, state.preview().scenario()), "", keepVariant))
                : Stream.empty();
        Stream<Picker.Choice> kept = IntStream.range(
                        Preview.DEFAULTS, state.design().scenarios().size())
                .mapToObj(i -> new Picker.Choice(
                        name(state, i),
                        outcome(state.evaluation().scenarioResult(i)),
                        () -> workspace.now().preview().scenario() == i,
                        () -> workspace.chooseScenario(i)));
        return Stream.concat(kept, variant).toList();
    }

    private static List<Picker.Choice> winners(Workspace workspace) {
        return workspace.now().evaluation().ranking().rows().stream()
                .map(row -> new Picker.Choice(
                        row.goalTarget().label(),
                        Rounding.brief(row.score()),
                        () -> isExpected(workspace.now(), row),
                        () -> ScenarioEdits.expectWinner(workspace, row.goalTarget())))
                .toList();
    }

    private static boolean isExpected(EditorState state, RankingRow row) {
        Expectation expect = state.preview().kept(state.design()).expect();
        return expect.winner() != null
                && Names.same(row.name(), expect.winner())
                && (expect.target() == null || row.isFor(expect.target()));
    }

    private static String name(EditorState state, int scenario) {
        return scenario == Preview.DEFAULTS
                ? "Default values"
                : state.design().scenarios().get(scenario).name();
    }

    private static String outcome(@Nullable ScenarioResult result) {
        return result == null || !result.checked()
                ? ""
                : result.passed() ? "passes" : result.failed() ? "fails" : "checking…";
    }

    private static @Nullable ScenarioResult result(EditorState state) {
        return ScenarioEdits.showsKept(state)
                ? state.evaluation().scenarioResult(state.preview().scenario())
                : null;
    }

    private static String status(EditorState state) {
        Frame moment = state.preview().moment();
        if (moment != null) {
            return "At " + TimeText.clock(requireNonNull(moment.time())) + " of its simulation";
        }
        if (ScenarioEdits.showsOtherProfile(state)) {
            return "Ranked as " + state.situation().profile() + ", which is being edited";
        }
        ScenarioResult result = result(state);
        if (result == null) {
            return state.preview().tried() == null
                    ? "Try any values; the design stays as it is"
                    : state.preview().scenario() == Preview.DEFAULTS
                            ? "Trying values; the design is unchanged"
                            : "Trying other values";
        }
        return result.failed()
                ? "Fails"
                : result.passed() ? "Passes" : result.pending() ? "Checking…" : "Expects nothing yet";
    }

    private static void mark(ScaledGraphics g, EditorState state) {
        ScenarioResult result = result(state);
        if (result == null) {
            g.color(state.preview().tried() != null ? Palette.ACCENT : Palette.MUTED)
                    .stroke(ScaledGraphics.dot(5, 6, 3), 1.3);
        } else {
            StatusIcons.verdict(g, result, 5, 6);
        }
    }
}
