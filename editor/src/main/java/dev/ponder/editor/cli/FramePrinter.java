package dev.ponder.editor.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.ponder.design.Complaint;
import dev.ponder.design.Design;
import dev.ponder.design.SituationCheck;
import dev.ponder.file.JsonObject;
import dev.ponder.link.Frame;
import dev.ponder.score.Ranking;
import dev.ponder.score.Row;
import dev.ponder.score.Scorer;
import dev.ponder.situation.Pursuit;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scores frames and prints their rankings. */
final class FramePrinter {
    private static final String GAMES_DESIGN = "the game's design";

    private final Terminal terminal;
    private final Warnings warnings;
    private final @Nullable Scorer given;
    private final boolean json;
    private @Nullable Scorer games;
    private @Nullable Design compared;

    /** Takes the design to score with, or null for the game's. */
    FramePrinter(Terminal terminal, Warnings warnings, @Nullable Scorer given, boolean json) {
        this.terminal = terminal;
        this.warnings = warnings;
        this.given = given;
        this.json = json;
    }

    /** Returns false, having said why, if the frame has a value or a profile that the design cannot take. */
    boolean print(Frame frame, @Nullable Design running) {
        Scorer scorer = scorer(running);
        String agent = "agent " + Names.quoted(frame.agent());
        List<Complaint> complaints = SituationCheck.of(scorer.catalog(), frame.situation());
        complaints.forEach(complaint ->
                warnings.add(() -> complaint.isError() ? agent + ": a frame was skipped" : agent, complaint.message()));
        if (complaints.stream().anyMatch(Complaint::isError)) {
            return false;
        }
        Ranking ranking = scorer.rank(frame.situation());
        if (json) {
            terminal.print(RankingJson.line(
                    ranking,
                    new JsonObject()
                            .put("agent", frame.agent())
                            .put("time", frame.time() == null ? NullNode.instance : new DoubleNode(frame.time()))));
        } else {
            printTable(frame, ranking);
        }
        terminal.flush();
        return true;
    }

    private Scorer scorer(@Nullable Design running) {
        if (given != null) {
            if (running != null
                    && running != compared
                    && !running.withScenarios(given.design().scenarios()).equals(given.design())) {
                warnings.add(() -> GAMES_DESIGN, "it differs from the file, which is what is ranked here");
            }
            compared = running;
            return given;
        }
        if (running == null) {
            throw new BadInput("the game has sent no design that can be read; name a file: ponder watch DESIGN");
        }
        if (games == null || games.design() != running) {
            games = warnings.compile(GAMES_DESIGN, running);
        }
        return games;
    }

    private void printTable(Frame frame, Ranking ranking) {
        RankingTable.print(
                terminal,
                frame.agent() + (frame.time() == null ? "" : " at " + Decimals.fixed(frame.time(), 1) + " s"),
                ranking,
                null);
        Pursuit current = frame.situation().current();
        Row winner = ranking.winner();
        if (current != null && (winner == null || !winner.current())) {
            terminal.print("  the game chose " + current.label());
        }
        if (!frame.plan().isEmpty()) {
            terminal.print("  plan: "
                    + IntStream.range(0, frame.plan().size())
                            .mapToObj(i -> Objects.equals(frame.step(), i)
                                    ? "[" + frame.plan().get(i).task() + "]"
                                    : frame.plan().get(i).task())
                            .collect(joining(" > ")));
        }
        for (Frame.Event event : frame.events()) {
            terminal.print("  " + event.kind().word() + ": "
                    + Stream.of(event.task(), event.text())
                            .filter(part -> !part.isBlank())
                            .collect(joining(", ")));
        }
        terminal.print("");
    }
}
