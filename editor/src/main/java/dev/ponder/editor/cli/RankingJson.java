package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.ValueJson;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import org.jspecify.annotations.Nullable;

/** Formats a ranking for {@code --json}. */
final class RankingJson {
    private RankingJson() {}

    /** Adds the ranking's keys to an object, and returns that as one line. */
    static String line(Ranking ranking, JsonObject into) {
        RankingRow winner = ranking.winner();
        return JsonLayout.line(into.put("winner", winner(winner == null ? null : winner.goalTarget()))
                .put("ranking", JsonObject.array(ranking.rows(), RankingJson::row))
                .json());
    }

    /** Returns an object with the frame's agent and time. */
    static JsonObject about(Frame frame) {
        return new JsonObject()
                .put("agent", frame.agent())
                .put("time", frame.time() == null ? NullNode.instance : new DoubleNode(frame.time()));
    }

    static JsonNode winner(@Nullable GoalTarget winner) {
        return winner == null ? NullNode.instance : goalTarget(winner).json();
    }

    private static JsonObject goalTarget(GoalTarget goalTarget) {
        return new JsonObject().put("task", goalTarget.task()).put("target", goalTarget.target());
    }

    private static JsonNode row(RankingRow row) {
        return goalTarget(row.goalTarget())
                .put("score", row.score())
                .put("status", row.status().word())
                .put("considerations", JsonObject.array(row.considerations(), RankingJson::member))
                .json();
    }

    private static JsonNode member(ScoreBreakdown member) {
        JsonObject json = new JsonObject().put("name", member.name());
        if (member instanceof ScoreBreakdown.Leaf leaf) {
            json.put("value", ValueJson.write(leaf.value()))
                    .put("score", leaf.score())
                    .flag("unknown", leaf.unknown(), false);
        } else if (member instanceof ScoreBreakdown.Branch branch) {
            json.optional("value", branch.combined(), DoubleNode::new)
                    .put("score", branch.score())
                    .put("considerations", JsonObject.array(branch.members(), RankingJson::member));
        }
        return json.json();
    }
}
