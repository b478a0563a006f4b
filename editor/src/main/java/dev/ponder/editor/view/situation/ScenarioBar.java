package dev.ponder.editor.view.situation;

import dev.ponder.design.Expectation;
import dev.ponder.editor.analysis.Verdict;
import dev.ponder.editor.chart.Ink;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.explain.Row;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Marks;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.Bench;
import dev.ponder.editor.workspace.Trials;
import dev.ponder.editor.workspace.Work;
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
        BooleanSupplier trying = () -> bind.work().bench().tried() != null;
        BooleanSupplier kept = () -> bind.work().bench().scenario() != Bench.DEFAULTS;
        JPanel bar = Controls.panel("insets 0, gap 8 4, fillx, nogrid", "", "[26!,fill][20!]");
        JButton chooser = Picker.button(
                "Scenario list",
                button -> Picker.show(
                        button,
                        IntStream.range(
                                        Bench.DEFAULTS,
                                        bind.work().design().scenarios().size())
                                .mapToObj(i -> new Picker.Choice(
                                        name(bind.work(), i),
                                        standing(bind.work().evaluation().verdict(i)),
                                        () -> bind.work().bench().scenario() == i,
                                        () -> workspace.chooseScenario(i)))
                                .toList(),
                        false));
        bind.always(() -> chooser.setText(name(bind.work(), bind.work().bench().scenario())));
        bar.add(chooser, "w 0:0:, growx, pushx");
        // One button with two jobs in turn, so that the second click needs no move of the mouse.
        BooleanSupplier keeps = () -> trying.getAsBoolean() || !kept.getAsBoolean();
        JButton keep = Controls.button("Keep", "small", () -> {
            if (keeps.getAsBoolean()) {
                Trials.keepAsScenario(workspace);
            } else {
                Trials.expectWinner(workspace);
            }
        });
        bind.always(() -> {
            Controls.named(keep, keeps.getAsBoolean() ? "Keep as scenario" : "Expect winner")
                    .setText(keep.getName());
            Controls.explained(
                    keep,
                    keeps.getAsBoolean()
                            ? "Keep these values in the design, as a new scenario."
                            : "Make the scenario a test: the goal that wins now must go on winning.");
            keep.setEnabled(keeps.getAsBoolean() || Trials.hasNewWinner(bind.work()));
        });
        bar.add(keep, "w 132:132:, wrap");
        JLabel status = bind.label("caption", () -> status(bind.work()));
        status.setIcon(Controls.drawn(12, 12, (owner, ink) -> mark(ink, bind.work())));
        bind.always(() -> status.repaint());
        bar.add(Controls.named(status, "Scenario status"), "w 0:0:, growx, pushx");
        bar.add(
                bind.visibleWhen(
                        () -> trying.getAsBoolean() && kept.getAsBoolean(),
                        Controls.explained(
                                Controls.button("Update", "link", () -> Trials.updateScenario(workspace)),
                                "Write these values into the scenario.")),
                "gapx 0 0");
        bar.add(
                bind.visibleWhen(
                        trying,
                        Controls.explained(
                                Controls.button(
                                        "Reset",
                                        "link",
                                        () -> workspace.chooseScenario(
                                                bind.work().bench().scenario())),
                                "Drop the values that you tried.")),
                "gapx 0 0");
        bar.add(bind.visibleWhen(() -> kept.getAsBoolean() && !trying.getAsBoolean(), wish(bind)), "gapx 0 0");
        bar.add(
                bind.visibleWhen(
                        () -> Stream.ofNullable(verdict(bind.work())).anyMatch(Verdict::failed),
                        Controls.explained(
                                Controls.button("Fit", "link", fit),
                                "Find a small change of weights and curves that makes every scenario pass.")),
                "gapx 0 0");
        JPanel whole = Controls.panel("insets 0, gap 0 2, fillx, wrap", "[0:0,grow,fill]", "");
        whole.add(bar);
        whole.add(bind.paragraph(
                "Scenario failure",
                "caption",
                () -> Stream.ofNullable(verdict(bind.work()))
                        .flatMap(verdict -> verdict.failures().stream())
                        .findFirst()
                        .map(Verdict.Failure::brief)
                        .orElse("")));
        return whole;
    }

    private static JButton wish(Bindings bind) {
        JButton button = Controls.opener(
                "Should win…",
                "link",
                below -> Picker.show(
                        below,
                        bind.work().evaluation().ranking().rows().stream()
                                .map(row -> new Picker.Choice(
                                        row.pursuit().label(),
                                        Rounding.brief(row.score()),
                                        () -> isExpected(bind.work(), row),
                                        () -> Trials.expectWinner(bind.workspace(), row.pursuit())))
                                .toList(),
                        false));
        return Controls.explained(button, "Say which goal should win here, even if it does not yet.");
    }

    private static boolean isExpected(Work work, Row row) {
        Expectation expect = work.bench().kept(work.design()).expect();
        return expect.winner() != null
                && Names.same(row.name(), expect.winner())
                && (expect.target() == null || row.isFor(expect.target()));
    }

    private static String name(Work work, int scenario) {
        return scenario == Bench.DEFAULTS
                ? "Default values"
                : work.design().scenarios().get(scenario).name();
    }

    private static String standing(@Nullable Verdict verdict) {
        return verdict == null || !verdict.checked()
                ? ""
                : verdict.passed() ? "passes" : verdict.failed() ? "fails" : "planning…";
    }

    private static @Nullable Verdict verdict(Work work) {
        return work.bench().tried() != null
                ? null
                : work.evaluation().verdict(work.bench().scenario());
    }

    private static String status(Work work) {
        Verdict verdict = verdict(work);
        if (verdict == null) {
            return work.bench().tried() == null
                    ? "Try any values; the design stays as it is"
                    : work.bench().scenario() == Bench.DEFAULTS
                            ? "Trying values; the design is unchanged"
                            : "Trying other values";
        }
        return verdict.failed()
                ? "Fails"
                : verdict.passed() ? "Passes" : verdict.pending() ? "Planning…" : "Expects nothing yet";
    }

    private static void mark(Ink ink, Work work) {
        Verdict verdict = verdict(work);
        if (verdict == null || !(verdict.passed() || verdict.failed())) {
            ink.color(work.bench().tried() != null ? Palette.ACCENT : Palette.MUTED)
                    .stroke(Ink.dot(5, 6, 3), 1.3);
        } else if (verdict.passed()) {
            Marks.tick(ink.color(Palette.GOOD), 5, 6);
        } else {
            Marks.cross(ink.color(Palette.BAD), 5, 6);
        }
    }
}
