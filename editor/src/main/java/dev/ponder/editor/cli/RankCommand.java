package dev.ponder.editor.cli;

import dev.ponder.file.JsonObject;
import dev.ponder.score.Ranking;
import dev.ponder.score.Scorer;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "rank",
        description = "Rank a design's goals in a situation.",
        sortOptions = false,
        sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class RankCommand implements Callable<Integer> {
    @ParentCommand
    PonderCommand root;

    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    Path design;

    @Mixin
    SituationOptions situations;

    @Option(names = "--json", description = "Print a line of JSON for each situation.")
    boolean json;

    @Override
    public Integer call() {
        Terminal terminal = root.terminal;
        Warnings warnings = new Warnings(terminal);
        Scorer scorer = warnings.compile(design);
        boolean first = true;
        for (SituationOptions.Chosen chosen : situations.read(scorer.catalog(), terminal, warnings)) {
            Ranking ranking = scorer.rank(chosen.situation());
            if (json) {
                terminal.print(RankingJson.line(ranking, new JsonObject()));
            } else {
                if (!first) {
                    terminal.print("");
                }
                RankingTable.print(terminal::print, chosen.title(), ranking, chosen.show());
            }
            first = false;
        }
        return Main.DONE;
    }
}
