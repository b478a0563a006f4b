package dev.ponder.editor.cli;

import dev.ponder.design.Section;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.ScoringContext;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ponder plan}: prints the plan of the goal that would run, or of a named task. */
@Command(name = "plan", description = "Plan the goal that would run in a situation.")
final class PlanCommand extends SituationCommand {
    @Option(names = "--goal", paramLabel = "NAME", description = "Plan this task instead, whether it wins or not.")
    @Nullable
    String goal;

    @Override
    Consumer<SelectedSituation> printer(Scorer scorer, Terminal terminal) {
        if (goal != null && scorer.catalog().task(goal) == null) {
            throw new BadInputException("--goal: " + scorer.catalog().unknown(Section.TASK, goal));
        }
        PlanFinder finder = new PlanFinder(scorer);
        return chosen -> {
            ScoringContext context = ScoringContexts.of(scorer, chosen.situation());
            PlanReport report =
                    goal == null ? PlanReport.ofAgent(finder, context) : PlanReport.ofTask(finder, context, goal);
            if (json) {
                terminal.print(report.json());
            } else {
                PlanTree.print(terminal, chosen.title(), report, finder);
            }
        };
    }
}
