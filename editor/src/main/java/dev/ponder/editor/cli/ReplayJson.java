package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.ReplayComparator;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import org.jspecify.annotations.Nullable;

/** The report of {@code ponder replay --json}. Each difference is written as it is found, so the count comes last. */
final class ReplayJson implements ReplayReport {
    private static final String START = "{\"differences\": [";

    private final Terminal terminal;
    private boolean started;

    ReplayJson(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void add(Frame frame, @Nullable GoalTarget was, @Nullable GoalTarget now) {
        if (!ReplayComparator.agree(was, now)) {
            JsonObject difference =
                    RankingJson.about(frame).put("was", RankingJson.winner(was)).put("now", RankingJson.winner(now));
            terminal.write((started ? ", " : START) + SafeText.of(JsonLayout.line(difference.json())));
            started = true;
        }
    }

    @Override
    public void finish(long frames, long framesWithNoDesign) {
        terminal.print((started ? "" : START) + "], \"frames\": " + frames + "}");
    }
}
