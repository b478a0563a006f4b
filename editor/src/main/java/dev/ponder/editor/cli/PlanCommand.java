package dev.ponder.editor.cli;

import dev.ponder.design.Section;
import dev.ponder.plan.Planner;
import dev.ponder.score.Scene;
import dev.ponder.score.Scorer;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "plan",
        description = "Plan the goal that would run in a situation.",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class PlanCommand implements Callable<Integer> {
    @ParentCommand
    PonderCommand root;

    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    Path design;

    @Mixin
    SituationOptions situations;

    @Option(names = "--goal", paramLabel = "NAME", description = "Plan this task instead, whether it wins or not.")
    @Nullable
    String goal;

    @Option(names = "--json", description = "Print a line of JSON for each situation.")
    boolean json;

    @Override
    public Integer call() {
        Terminal terminal = root.terminal;
        Warnings warnings = new Warnings(terminal);
        Scorer scorer = warnings.compile(design);
        if (goal != null && scorer.catalog().task(goal) == null) {
            throw new BadInput("--goal: " + scorer.catalog().unknown(Section.TASK, goal));
        }
        Planner planner = new Planner(scorer);
        boolean first = true;
        for (SituationOptions.Chosen chosen : situations.read(scorer.catalog(), terminal, warnings)) {
            Scene scene = Scene.of(scorer, chosen.situation());
            PlanReport report =
                    goal == null ? PlanReport.ofAgent(planner, scene) : PlanReport.ofTask(planner, scene, goal);
            if (json) {
                terminal.print(report.json());
            } else {
                if (!first) {
                    terminal.print("");
                }
                PlanTree.print(terminal, chosen.title(), report);
            }
            first = false;
        }
        return Main.DONE;
    }
}
