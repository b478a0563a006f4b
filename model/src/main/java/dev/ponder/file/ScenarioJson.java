package dev.ponder.file;

import static dev.ponder.file.Codec.ID;
import static dev.ponder.file.Codec.NUMBER;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.TEXTS;

import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads and writes scenarios. Unlike a game's frame, a scenario may not have unknown keys, because saving would lose them. */
final class ScenarioJson {
    private static final Codec<List<Expectation.Above>> ABOVE = TEXT.pair("a pair of goals, [higher, lower]")
            .map(pair -> new Expectation.Above(pair.get(0), pair.get(1)), pair -> List.of(pair.higher(), pair.lower()))
            .list();
    private static final Codec<List<Expectation.Bounds>> SCORES =
            NUMBER.pair("[lowest, highest]").byName().map(ScenarioJson::bounds, ScenarioJson::pairs);
    private static final Codec<Expectation> EXPECT =
            KeyTable.object("expect", Expectation.NONE, ScenarioJson::expectation);

    static final Codec<Scenario> SCENARIO =
            KeyTable.object("a scenario", new Scenario("", Situation.DEFAULTS), ScenarioJson::scenario);

    private ScenarioJson() {}

    private static Scenario scenario(KeyTable keys, Scenario scenario) {
        return new Scenario(
                keys.required("name", TEXT, scenario.name()),
                keys.key("note", TEXT, scenario.note()),
                SituationJson.STRICT.situation(keys, scenario.situation()),
                keys.optional("show", TEXTS, scenario.show()),
                keys.key("expect", EXPECT, scenario.expect()));
    }

    private static Expectation expectation(KeyTable keys, Expectation expect) {
        return new Expectation(
                keys.literal("winner", TEXT, expect.winner()),
                keys.optional("target", ID, expect.target()),
                keys.key("above", ABOVE, expect.above()),
                keys.key("scores", SCORES, expect.scores()),
                keys.optional("plan", TEXTS, expect.plan()));
    }

    private static List<Expectation.Bounds> bounds(Map<String, List<Double>> pairs) {
        List<Expectation.Bounds> scores = new ArrayList<>();
        pairs.forEach((goal, pair) -> scores.add(new Expectation.Bounds(goal, pair.get(0), pair.get(1))));
        return scores;
    }

    private static Map<String, List<Double>> pairs(List<Expectation.Bounds> scores) {
        Map<String, List<Double>> pairs = new LinkedHashMap<>();
        scores.forEach(bounds -> pairs.put(bounds.goal(), List.of(bounds.lowest(), bounds.highest())));
        return pairs;
    }
}
