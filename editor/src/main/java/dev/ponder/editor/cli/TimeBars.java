package dev.ponder.editor.cli;

import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.simulation.Simulation;
import dev.ponder.editor.simulation.SimulationReport;
import dev.ponder.editor.simulation.TimeText;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Prints how a simulation's time was spent, as a bar for each goal, and then what looks wrong. */
final class TimeBars {
    private static final int WIDTH = 30;

    private TimeBars() {}

    static void print(String title, SimulationReport report, Terminal terminal) {
        Simulation simulation = report.simulation;
        SimulationSettings settings = simulation.settings;
        terminal.print(
                Terminal.Tone.STRONG,
                "%s: %s in ticks of %s%s"
                        .formatted(
                                title,
                                TimeText.exact(settings.seconds()),
                                TimeText.brief(settings.tickLength()),
                                settings.runs() == 1 ? "" : ", the mean of " + settings.runs() + " runs"));
        List<Integer> goals = simulation.goals().stream()
                .sorted(Comparator.comparingDouble(goal -> -report.time(goal).getAverage()))
                .toList();
        double longest = goals.stream()
                .mapToDouble(goal -> report.time(goal).getAverage())
                .reduce(report.idle.getAverage(), Math::max);
        TextTable table = new TextTable(2);
        for (int goal : goals) {
            DoubleSummaryStatistics time = report.time(goal);
            table.add(
                    time.getMax() > 0 ? Terminal.Tone.PLAIN : Terminal.Tone.FAINT,
                    simulation.name(goal),
                    bar(time, longest),
                    TimeText.brief(time.getAverage()),
                    report.describeStarts(goal),
                    spread(time));
        }
        if (report.idle.getMax() > 0) {
            table.add(
                    Terminal.Tone.FAINT,
                    "(no goal)",
                    bar(report.idle, longest),
                    TimeText.brief(report.idle.getAverage()),
                    "",
                    spread(report.idle));
        }
        table.print(terminal::print);
        report.remarks().forEach(remark -> terminal.print("! " + remark.text()));
    }

    private static String bar(DoubleSummaryStatistics time, double longest) {
        return "█".repeat((int) Math.ceil(WIDTH * time.getAverage() / longest - 1e-9));
    }

    private static String spread(DoubleSummaryStatistics time) {
        String least = TimeText.brief(time.getMin());
        String most = TimeText.brief(time.getMax());
        return least.equals(most) ? "" : "from " + least + " to " + most;
    }
}
