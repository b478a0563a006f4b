package dev.ponder.editor.cli;

import dev.ponder.design.Section;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "plan", description = "Plan the goal that would run in a situation.")
final class PlanCommand extends SituationCommand {
    @Option(names = "--goal", paramLabel = "NAME", description = "Plan this task instead, whether it wins or not.")
    @Nullable
    String goal;

    @Override
    Consumer<SituationOptions.Chosen> printer(Scorer scorer, Terminal terminal) {
        if (goal != null && scorer.catalog().task(goal) == null) {
            throw new BadInput("--goal: " + scorer.catalog().unknown(Section.TASK, goal));
        }
        Planner planner = new Planner(scorer);
        return chosen -> {
            Scene scene = Scene.of(scorer, chosen.situation());
            PlanReport report =
                    goal == null ? PlanReport.ofAgent(planner, scene) : PlanReport.ofTask(planner, scene, goal);
            if (json) {
                terminal.print(report.json());
            } else {
                PlanTree.print(terminal, chosen.title(), report);
            }
        };
    }
}
