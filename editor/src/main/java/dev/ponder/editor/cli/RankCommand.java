package dev.ponder.editor.cli;

import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.JsonObject;
import java.util.function.Consumer;
import picocli.CommandLine.Command;

/** {@code ponder rank}: prints the utility ranking of a design's goals. */
@Command(name = "rank", description = "Rank a design's goals in a situation.")
final class RankCommand extends SituationCommand {
    @Override
    Consumer<SelectedSituation> printer(Scorer scorer, Terminal terminal) {
        return chosen -> {
            Ranking ranking = scorer.rank(chosen.situation());
            if (json) {
                terminal.print(RankingJson.line(ranking, new JsonObject()));
            } else {
                RankingTable.print(terminal::print, chosen.title(), ranking, chosen.show());
            }
        };
    }
}
