package dev.ponder.editor.exchange.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Input;
import dev.ponder.design.SituationCheck;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.file.JsonText;
import dev.ponder.file.SituationJson;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks what a driver printed. For each situation that is a line for each row, one for the winner and one for the frame. A row is its task and target in hexadecimal, its status and its score.
 */
final class Transcript {
    static final String AGENT = "a \"guard\"\n巡";
    static final double TIME = 12.5;
    private static final ObjectMapper STRICT =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Transcript() {}

    static void check(List<ExportCase> cases, String output) throws IOException {
        Iterator<String> lines = output.lines().iterator();
        for (ExportCase exportCase : cases) {
            for (Situation situation : exportCase.situations()) {
                String where = exportCase.name() + " in situation "
                        + exportCase.situations().indexOf(situation);
                Ranking ranking = exportCase.scorer().rank(situation);
                for (RankingRow row : ranking.rows()) {
                    checkRow(where, row, lines.next());
                }
                if (ranking.winner() == null) {
                    assertThat(lines.next()).as(where).isEqualTo("none");
                } else {
                    checkRow(where, ranking.winner(), lines.next());
                }
                String frame = lines.next();
                assertThat(STRICT.readTree(frame).get("agent").asText())
                        .as(where)
                        .isEqualTo(AGENT);
                assertThat(STRICT.readTree(frame).get("time").doubleValue())
                        .as(where)
                        .isEqualTo(TIME);
                Situation sent = SituationJson.read(new JsonText(where, frame).value());
                assertThat(meaning(exportCase.scorer(), sent))
                        .as(where)
                        .isEqualTo(meaning(exportCase.scorer(), situation));
                assertThat(SituationCheck.of(exportCase.scorer().catalog(), sent))
                        .as(where)
                        .noneMatch(problem -> problem.message().contains("its formula works it out"));
            }
        }
        assertThat(lines).isExhausted();
    }

    private static void checkRow(String where, RankingRow row, String line) {
        String start = hex(row.name()) + " " + (row.target() == null ? "-" : hex(row.target())) + " "
                + row.status().word() + " ";
        assertThat(line).as("%s: %s", where, row.name()).startsWith(start);
        assertThat(Double.parseDouble(line.substring(start.length()).replace(',', '.')))
                .as("%s: %s", where, row.name())
                .isCloseTo(row.score(), within(1e-9));
    }

    private static String hex(String text) {
        return HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns all that a situation says to the design, whatever its spelling. */
    private static List<Object> meaning(Scorer scorer, Situation situation) {
        ScoringContext context = ScoringContexts.of(scorer, situation);
        List<Object> meaning = new ArrayList<>(List.of(Names.key(String.valueOf(situation.profile()))));
        Stream.concat(Stream.ofNullable(situation.current()), situation.cooling().stream())
                .forEach(goalTarget -> meaning.add(new GoalTarget(Names.key(goalTarget.task()), goalTarget.target())));
        context.profile().traits().forEach(trait -> meaning.add(trait.name()));
        context.targets().forEach(target -> meaning.add(List.of(target.id(), target.isTaken())));
        for (Input input : scorer.design().inputs()) {
            (input.belongsToTarget() ? context.targets() : List.of(context.own()))
                    .forEach(blackboard -> meaning.add(InputCompiler.decode(scorer.input(input), blackboard)));
        }
        scorer.rank(context)
                .rows()
                .forEach(row -> meaning.add(List.of(row.name(), row.status(), row.score(), row.current())));
        return meaning;
    }
}
