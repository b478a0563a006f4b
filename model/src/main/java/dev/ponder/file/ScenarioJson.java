package dev.ponder.file;

import static dev.ponder.file.Codec.ID;
import static dev.ponder.file.Codec.NUMBER;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.TEXTS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.design.SimulationEvent;
import dev.ponder.design.SimulationSettings;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes scenarios. Unlike a game's frame, a scenario may not have unknown keys, because saving would lose them. */
final class ScenarioJson {
    private static final Codec<List<Expectation.Above>> ABOVE = TEXT.pair("a pair of goals, [higher, lower]")
            .map(pair -> new Expectation.Above(pair.get(0), pair.get(1)), pair -> List.of(pair.higher(), pair.lower()))
            .list();
    private static final Codec<List<Expectation.Bounds>> RANGES =
            NUMBER.pair("[lowest, highest]").byName().map(ScenarioJson::bounds, ScenarioJson::pairs);
    private static final Codec<Expectation> EXPECT =
            KeyTable.object("expect", Expectation.NONE, ScenarioJson::expectation);

    private static final Codec<SimulationEvent> EVENT =
            KeyTable.object("an event", SimulationEvent.NOTHING, ScenarioJson::event);
    private static final Codec<SimulationSettings> SIMULATE =
            KeyTable.object("simulate", SimulationSettings.DEFAULT, ScenarioJson::simulate);
    private static final Codec<Scenario> KEYS =
            KeyTable.object("a scenario", new Scenario("", Situation.DEFAULTS), ScenarioJson::scenario);

    static final Codec<Scenario> SCENARIO = new Codec<>(ScenarioJson::read, ScenarioJson::write);

    private ScenarioJson() {}

    private static Scenario read(JsonValue node) {
        Scenario scenario = KEYS.read(node);
        return scenario.withCleared(Stream.of(Scenario.Key.values())
                .filter(key -> scenario.base() != null && node.fields().optional(key.word(), given -> true, false))
                .collect(Collectors.toSet()));
    }

    private static JsonNode write(Scenario scenario) {
        ObjectNode json = (ObjectNode) KEYS.write(scenario);
        for (Scenario.Key key : new TreeSet<>(scenario.cleared())) {
            boolean list = key == Scenario.Key.TRAITS || key == Scenario.Key.COOLING;
            json.set(key.word(), list ? json.arrayNode() : json.textNode(""));
        }
        return json;
    }

    private static Scenario scenario(KeyTable keys, Scenario scenario) {
        return new Scenario(
                keys.required("name", TEXT, scenario.name()),
                keys.key("note", TEXT, scenario.note()),
                keys.key("folder", TEXT, scenario.folder()),
                keys.optional("base", Codec.NAME_OR_NONE, scenario.base()),
                SituationJson.STRICT.situation(keys, scenario.written()),
                Set.of(),
                keys.optional("show", TEXTS, scenario.show()),
                keys.optional("simulate", SIMULATE, scenario.simulate()),
                keys.key("expect", EXPECT, scenario.expect()));
    }

    private static SimulationSettings simulate(KeyTable keys, SimulationSettings settings) {
        return new SimulationSettings(
                keys.always("seconds", NUMBER, settings.seconds()),
                keys.optional("tick", NUMBER, settings.tick()),
                keys.key("runs", Codec.INTEGER, settings.runs()),
                keys.key("events", EVENT.list(), settings.events()));
    }

    private static SimulationEvent event(KeyTable keys, SimulationEvent event) {
        return event.withAt(keys.always("at", NUMBER, event.at()))
                .withEvery(keys.optional("every", NUMBER, event.every()))
                .withRemove(keys.key("remove", ID.oneOrMany(), event.remove()))
                .withAdd(keys.key("add", SituationJson.STRICT.targets, event.add()))
                .withTarget(keys.optional("target", ID, event.target()))
                .withEffects(keys.key("do", TaskJson.EFFECTS, event.effects()));
    }

    private static Expectation expectation(KeyTable keys, Expectation expect) {
        return new Expectation(
                keys.literal("winner", TEXT, expect.winner()),
                keys.optional("target", ID, expect.target()),
                keys.key("above", ABOVE, expect.above()),
                keys.key("scores", RANGES, expect.scores()),
                keys.optional("plan", TEXTS, expect.plan()),
                keys.key("time", RANGES, expect.time()),
                keys.key("starts", RANGES, expect.starts()),
                keys.key("always", TaskJson.CONDITIONS, expect.always()),
                keys.key("atEnd", TaskJson.CONDITIONS, expect.atEnd()));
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
