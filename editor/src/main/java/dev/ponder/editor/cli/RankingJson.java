package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.ValueJson;
import dev.ponder.score.Ranking;
import dev.ponder.score.Row;
import dev.ponder.score.Scored;

/** A ranking as {@code --json} prints it. */
final class RankingJson {
    private RankingJson() {}

    /** Adds the ranking's keys to an object, and returns that as one line. */
    static String line(Ranking ranking, JsonObject into) {
        Row winner = ranking.winner();
        return JsonLayout.line(into.put(
                        "winner",
                        winner == null ? NullNode.instance : pursuit(winner).json())
                .put("ranking", JsonObject.array(ranking.rows(), RankingJson::row))
                .json());
    }

    private static JsonObject pursuit(Row row) {
        return new JsonObject()
                .put("task", row.name())
                .put("target", row.target() == null ? NullNode.instance : new TextNode(row.target()));
    }

    private static JsonNode row(Row row) {
        return pursuit(row)
                .put("score", row.score())
                .put("status", row.status().word())
                .put("considerations", JsonObject.array(row.considerations(), RankingJson::member))
                .json();
    }

    private static JsonNode member(Scored member) {
        JsonObject json = new JsonObject().put("name", member.name());
        if (member instanceof Scored.Leaf leaf) {
            json.put("value", ValueJson.write(leaf.value()))
                    .put("score", leaf.score())
                    .flag("unknown", leaf.unknown(), false);
        } else if (member instanceof Scored.Branch branch) {
            json.put("score", branch.score())
                    .put("considerations", JsonObject.array(branch.members(), RankingJson::member));
        }
        return json.json();
    }
}
