package dev.ponder.editor.view.situation;

import dev.ponder.design.Expectation;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.ScenarioEdits;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Chooses a scenario, says how it stands, and keeps what is being tried. */
final class ScenarioBar {
    private ScenarioBar() {}

    static JPanel of(Bindings bind, Runnable fit) {
        Workspace workspace = bind.workspace();
        BooleanSupplier trying = () -> bind.state().preview().tried() != null;
        BooleanSupplier kept = () -> bind.state().preview().scenario() != Preview.DEFAULTS;
        JPanel bar = Controls.panel("insets 0, gap 8 4, fillx, nogrid", "", "[26!,fill][20!]");
        JButton chooser = Picker.button(
                "Scenario list",
                button -> Picker.show(
                        button,
                        IntStream.range(
                                        Preview.DEFAULTS,
                                        bind.state().design().scenarios().size())
                                .mapToObj(i -> new Picker.Choice(
                                        name(bind.state(), i),
                                        standing(bind.state().evaluation().scenarioResult(i)),
                                        () -> bind.state().preview().scenario() == i,
                                        () -> workspace.chooseScenario(i)))
                                .toList(),
                        false));
        bind.always(
                () -> chooser.setText(name(bind.state(), bind.state().preview().scenario())));
        bar.add(chooser, "w 0:0:, growx, pushx");
        // One button with two jobs in turn, so that the second click needs no move of the mouse.
        BooleanSupplier keeps = () -> trying.getAsBoolean() || !kept.getAsBoolean();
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
        status.setIcon(Controls.icon(12, 12, (owner, ink) -> mark(ink, bind.state())));
        bind.always(() -> status.repaint());
        bar.add(Controls.named(status, "Scenario status"), "w 0:0:, growx, pushx");
        bar.add(
                bind.visibleWhen(
                        () -> trying.getAsBoolean() && kept.getAsBoolean(),
                        Controls.withTip(
                                Controls.button("Update", "link", () -> ScenarioEdits.updateScenario(workspace)),
                                "Write these values into the scenario.")),
                "gapx 0 0");
        bar.add(
                bind.visibleWhen(
                        trying,
                        Controls.withTip(
                                Controls.button(
                                        "Reset",
                                        "link",
                                        () -> workspace.chooseScenario(
                                                bind.state().preview().scenario())),
                                "Drop the values that you tried.")),
                "gapx 0 0");
        bar.add(bind.visibleWhen(() -> kept.getAsBoolean() && !trying.getAsBoolean(), wish(bind)), "gapx 0 0");
        bar.add(
                bind.visibleWhen(
                        () -> Stream.ofNullable(verdict(bind.state())).anyMatch(ScenarioResult::failed),
                        Controls.withTip(
                                Controls.button("Fit", "link", fit),
                                "Find a small change of weights and curves that makes every scenario pass.")),
                "gapx 0 0");
        JPanel whole = Controls.panel("insets 0, gap 0 2, fillx, wrap", "[0:0,grow,fill]", "");
        whole.add(bar);
        whole.add(bind.paragraph(
                "Scenario failure",
                "caption",
                () -> Stream.ofNullable(verdict(bind.state()))
                        .flatMap(verdict -> verdict.failures().stream())
                        .findFirst()
                        .map(ScenarioResult.Failure::brief)
                        .orElse("")));
        return whole;
    }

    private static JButton wish(Bindings bind) {
        JButton button = Controls.opener(
                "Should win…",
                "link",
                below -> Picker.show(
                        below,
                        bind.state().evaluation().ranking().rows().stream()
                                .map(row -> new Picker.Choice(
                                        row.goalTarget().label(),
                                        Rounding.brief(row.score()),
                                        () -> isExpected(bind.state(), row),
                                        () -> ScenarioEdits.expectWinner(bind.workspace(), row.goalTarget())))
                                .toList(),
                        false));
        return Controls.withTip(button, "Say which goal should win here, even if it does not yet.");
    }

    private static boolean isExpected(EditorState work, RankingRow row) {
        Expectation expect = work.preview().kept(work.design()).expect();
        return expect.winner() != null
                && Names.same(row.name(), expect.winner())
                && (expect.target() == null || row.isFor(expect.target()));
    }

    private static String name(EditorState work, int scenario) {
        return scenario == Preview.DEFAULTS
                ? "Default values"
                : work.design().scenarios().get(scenario).name();
    }

    private static String standing(@Nullable ScenarioResult verdict) {
        return verdict == null || !verdict.checked()
                ? ""
                : verdict.passed() ? "passes" : verdict.failed() ? "fails" : "planning…";
    }

    private static @Nullable ScenarioResult verdict(EditorState work) {
        return work.preview().tried() != null
                ? null
                : work.evaluation().scenarioResult(work.preview().scenario());
    }

    private static String status(EditorState work) {
        ScenarioResult verdict = verdict(work);
        if (verdict == null) {
            return work.preview().tried() == null
                    ? "Try any values; the design stays as it is"
                    : work.preview().scenario() == Preview.DEFAULTS
                            ? "Trying values; the design is unchanged"
                            : "Trying other values";
        }
        return verdict.failed()
                ? "Fails"
                : verdict.passed() ? "Passes" : verdict.pending() ? "Planning…" : "Expects nothing yet";
    }

    private static void mark(ScaledGraphics ink, EditorState work) {
        ScenarioResult verdict = verdict(work);
        if (verdict == null || !(verdict.passed() || verdict.failed())) {
            ink.color(work.preview().tried() != null ? Palette.ACCENT : Palette.MUTED)
                    .stroke(ScaledGraphics.dot(5, 6, 3), 1.3);
        } else if (verdict.passed()) {
            StatusIcons.tick(ink.color(Palette.GOOD), 5, 6);
        } else {
            StatusIcons.cross(ink.color(Palette.BAD), 5, 6);
        }
    }
}
