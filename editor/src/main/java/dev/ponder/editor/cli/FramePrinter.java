package dev.ponder.editor.cli;

import dev.ponder.design.Design;
import dev.ponder.design.Problem;
import dev.ponder.design.SituationCheck;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.link.Frame;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores frames and prints their rankings. */
final class FramePrinter {
    private static final String GAMES_DESIGN = "the game's design";

    private final Terminal terminal;
    private final WarningPrinter warnings;
    private final @Nullable Scorer given;
    private final FrameView view;
    private @Nullable Scorer games;
    private @Nullable Design compared;

    /** Takes the design to score with, or null for the game's. */
    FramePrinter(Terminal terminal, WarningPrinter warnings, @Nullable Scorer given, FrameView view) {
        this.terminal = terminal;
        this.warnings = warnings;
        this.given = given;
        this.view = view;
    }

    /** Returns false, having said why, if the frame has a value or a profile that the design cannot take. */
    boolean print(Frame frame, @Nullable Design running) {
        Scorer scorer = scorer(running);
        String agent = "agent " + Names.quoted(frame.agent());
        List<Problem> complaints = SituationCheck.of(scorer.catalog(), frame.situation());
        complaints.forEach(complaint ->
                warnings.add(() -> complaint.isError() ? agent + ": a frame was skipped" : agent, complaint.message()));
        if (complaints.stream().anyMatch(Problem::isError)) {
            return false;
        }
        view.show(frame, scorer.rank(frame.situation()));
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
            throw new BadInputException(
                    "the game has sent no design that can be read; name a file: ponder watch DESIGN");
        }
        if (games == null || games.design() != running) {
            games = warnings.compile(GAMES_DESIGN, running);
        }
        return games;
    }
}
