package dev.ponder.editor.cli;

import dev.ponder.design.Design;
import dev.ponder.design.Problem;
import dev.ponder.design.SituationCheck;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.link.Frame;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ranks each frame that {@code ponder watch} receives, and passes the result to a {@link FrameView}. */
final class FramePrinter {
    private static final String GAMES_DESIGN = "the game's design";

    private final Terminal terminal;
    private final WarningPrinter warnings;
    private final @Nullable Scorer fileScorer;
    private final FrameView view;
    private @Nullable Scorer gameScorer;
    private @Nullable Design lastCompared;

    /** If {@code fileScorer} is null, frames are scored with the design that the game sends. */
    FramePrinter(Terminal terminal, WarningPrinter warnings, @Nullable Scorer fileScorer, FrameView view) {
        this.terminal = terminal;
        this.warnings = warnings;
        this.fileScorer = fileScorer;
        this.view = view;
    }

    /** Warns and returns false if the frame has a value, a profile or a trait that the design cannot take. */
    boolean print(Frame frame, @Nullable Design gameDesign) {
        Scorer scorer = scorer(gameDesign);
        String agent = "agent " + Names.quoted(frame.agent());
        List<Problem> problems = SituationCheck.of(scorer.catalog(), frame.situation());
        problems.forEach(problem ->
                warnings.add(() -> problem.isError() ? agent + ": a frame was skipped" : agent, problem.message()));
        if (problems.stream().anyMatch(Problem::isError)) {
            return false;
        }
        // If the design has no traits, the key is the game's own and is not shown.
        Situation situation = frame.situation().withTraits(scorer.catalog().traitsOf(frame.situation()));
        view.show(frame.withSituation(situation), scorer.rank(situation));
        terminal.flush();
        return true;
    }

    private Scorer scorer(@Nullable Design gameDesign) {
        if (fileScorer != null) {
            if (gameDesign != null
                    && gameDesign != lastCompared
                    && !gameDesign
                            .withScenarios(fileScorer.design().scenarios())
                            .equals(fileScorer.design())) {
                warnings.add(() -> GAMES_DESIGN, "it differs from the file, which is what is ranked here");
            }
            lastCompared = gameDesign;
            return fileScorer;
        }
        if (gameDesign == null) {
            throw new BadInputException(
                    "the game has sent no design that can be read; name a file: ponder watch DESIGN");
        }
        if (gameScorer == null || gameScorer.design() != gameDesign) {
            gameScorer = warnings.compile(GAMES_DESIGN, gameDesign);
        }
        return gameScorer;
    }
}
