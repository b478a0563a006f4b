package dev.ponder.editor.exchange.curvature;

import static dev.ponder.editor.exchange.curvature.Saved.agent;
import static dev.ponder.editor.exchange.curvature.Saved.archetype;
import static dev.ponder.editor.exchange.curvature.Saved.axis;
import static dev.ponder.editor.exchange.curvature.Saved.behaviour;
import static dev.ponder.editor.exchange.curvature.Saved.consideration;
import static dev.ponder.editor.exchange.curvature.Saved.curve;
import static dev.ponder.editor.exchange.curvature.Saved.enumeration;
import static dev.ponder.editor.exchange.curvature.Saved.location;
import static dev.ponder.editor.exchange.curvature.Saved.match;
import static dev.ponder.editor.exchange.curvature.Saved.project;
import static dev.ponder.editor.exchange.curvature.Saved.property;
import static dev.ponder.editor.exchange.curvature.Saved.record;
import static dev.ponder.editor.exchange.curvature.Saved.scenario;
import static dev.ponder.editor.exchange.curvature.Saved.set;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.design.Design;
import dev.ponder.editor.exchange.curvature.Saved.Word;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random projects against a plain statement of how Curvature's simulation scores its first tick. */
class CurvatureScoresTest {
    private final Saved hunger = record("Hunger", 0, 20);
    private final Saved mood = enumeration("Mood", "Calm", "Wary", "Wild");
    private final Saved distance = record("Distance", 0, 20).with("Computed", true, "Prefab", Word.Distance);
    private final Random random = new Random(7);

    @Test
    void everyRowOfEveryScenarioScoresAsInCurvature(@TempDir Path folder) throws IOException {
        for (int round = 0; round < 100; round++) {
            Saved[] behaviours = IntStream.range(0, 6)
                    .mapToObj(i -> randomBehaviour("Goal " + i))
                    .toArray(Saved[]::new);
            Saved fox = archetype("Fox", set(behaviours), set(behaviours[0]));
            List<Saved> agents = List.of(
                    agent("Ann", fox, spot(), spot(), properties()), agent("Bob", fox, spot(), spot(), properties()));
            Saved den = location("Den", spot(), spot(), properties());
            Saved project =
                    project(behaviours).with("Archetypes", List.of(fox), "Scenarios", List.of(scenario(agents, den)));
            Design design = CurvatureImport.read(Files.writeString(folder.resolve("farm.xml"), project.xml()))
                    .design();
            Scorer scorer = new Scorer(DesignJson.read(new JsonText("saved", DesignJson.text(design)).value()));
            assertThat(scorer.check().problems()).isEmpty();
            for (int i = 0; i < agents.size(); i++) {
                Saved self = agents.get(i);
                Map<String, Double> expected = rows(behaviours, self, List.of(agents.get(0), agents.get(1), den));
                List<RankingRow> rows = scorer.rank(
                                scorer.design().scenarios().get(i).written())
                        .rows();
                assertThat(rows).hasSize(expected.size());
                for (RankingRow row : rows) {
                    String key = row.name() + requireNonNullElse(row.target(), self.<String>get("Name"));
                    assertThat(row.score())
                            .as("round %s, %s", round, key)
                            .isCloseTo(expected.remove(key), within(1e-9));
                }
            }
        }
    }

    private float spot() {
        return random.nextFloat(-8, 8);
    }

    private Saved[] properties() {
        return new Saved[] {property(hunger, random.nextDouble(25)), property(mood, anyMood())};
    }

    private String anyMood() {
        return mood.<List<String>>get("EnumerationValues").get(random.nextInt(3));
    }

    private Saved randomBehaviour(String name) {
        return behaviour(
                        name,
                        Stream.generate(this::randomConsideration)
                                .limit(random.nextInt(4))
                                .toArray(Saved[]::new))
                .with(
                        "Weight",
                        random.nextDouble(3),
                        "CanTargetSelf",
                        random.nextBoolean(),
                        "CanTargetOthers",
                        random.nextBoolean());
    }

    private Saved randomConsideration() {
        Word origin = random.nextBoolean() ? Word.PropertyOfSelf : Word.PropertyOfTarget;
        Saved axis = switch (random.nextInt(6)) {
            case 0 -> null;
            case 1, 2 -> axis(distance, Word.ComputedValue);
            default -> axis(hunger, origin);
        };
        Saved consideration = switch (random.nextInt(7)) {
            case 0 -> match(mood, origin, random.nextInt(5) == 0 ? null : anyMood(), random.nextBoolean());
            case 1 -> consideration(axis).with("WrapInput", random.nextBoolean());
            case 2 -> consideration(axis, random.nextFloat(1, 9)).with("WrapInput", true);
            case 3 -> consideration(axis, random.nextInt(-2, 3) * 7.1f);
            case 4 -> consideration(axis, random.nextInt(3) * 4.7f, random.nextInt(3) * 4.7f);
            default -> consideration(axis, random.nextFloat(-5, 5), random.nextFloat(6, 20));
        };
        return consideration.with(
                "Curve",
                curve(
                        Word.values()[random.nextInt(6)],
                        random.nextDouble(-1, 1.5),
                        random.nextInt(1, 9) / 2.0,
                        random.nextInt(-2, 3) / 4.0,
                        random.nextDouble(0.6)));
    }

    private static Map<String, Double> rows(Saved[] behaviours, Saved self, List<Saved> targets) {
        Map<String, Double> rows = new HashMap<>();
        for (Saved behaviour : behaviours) {
            List<Saved> considerations = behaviour.get("Considerations");
            for (Saved target : targets) {
                double score = behaviour.get("Weight");
                for (Saved one : considerations) {
                    double s = response(one.get("Curve"), progress(one, self, target));
                    score *= s * (1 + (1 - s) * (1 - 1.0 / considerations.size()));
                }
                if (behaviour.<Boolean>get(target.equals(self) ? "CanTargetSelf" : "CanTargetOthers")) {
                    rows.put(behaviour.<String>get("ReadableName") + target.get("Name"), score);
                }
            }
        }
        return rows;
    }

    private static double progress(Saved consideration, Saved self, Saved target) {
        Saved axis = consideration.get("Input");
        List<Saved> parameters = consideration.get("ParameterValues");
        Object value = axis == null ? 0.0 : value(axis, self, target);
        if (value instanceof String option) {
            boolean wanted = axis.<List<Saved>>get("Parameters").get(0).get("ScoreOnMatch");
            return option.equals(parameters.get(0).get("Key")) == wanted ? 1 : 0;
        }
        double x = (Double) value;
        double low = parameters.size() == 2 ? parameters.get(0).<Float>get("Value") : 0;
        double high =
                parameters.isEmpty() ? 1 : parameters.get(parameters.size() - 1).<Float>get("Value");
        if (parameters.size() == 1 && high == 0) {
            return 0;
        }
        double held = consideration.<Boolean>get("WrapInput") ? x % high : x < low ? low : Math.min(x, high);
        return (held - low) / (high - low);
    }

    private static Object value(Saved axis, Saved self, Saved target) {
        Word origin = axis.get("Origin");
        if (origin == Word.ComputedValue) {
            Saved from = self.get("StartPosition");
            Saved to = requireNonNullElse(target.<Saved>get("StartPosition"), target.<Saved>get("Position"));
            float dx = to.<Float>get("x") - from.<Float>get("x");
            float dy = to.<Float>get("y") - from.<Float>get("y");
            return (double) (float) Math.sqrt(dx * dx + dy * dy);
        }
        return (origin == Word.PropertyOfSelf ? self : target)
                .<List<Saved>>get("StartProperties").stream()
                        .filter(property -> property.<Saved>get("Key").equals(axis.get("KBRecord")))
                        .findFirst()
                        .orElseThrow()
                        .get("Value");
    }

    private static double response(Saved curve, double t) {
        double m = curve.get("Slope");
        double e = curve.get("Exponent");
        double u = t - curve.<Double>get("XShift");
        double y = curve.<Double>get("YShift")
                + switch (curve.<Word>get("Type")) {
                    case Linear -> m * u;
                    case Polynomial -> m * Math.pow(u, e);
                    case Logistic -> m / (1 + Math.exp(e * (5 - 10 * u)));
                    case Logit -> 0.5 + 0.2 * m * Math.log(u / (1 - u));
                    case Normal -> m / Math.exp(30 * e * Math.pow(u - 0.5, 2));
                    default -> (1 + m * Math.sin(2 * Math.PI * u)) / 2;
                };
        return Double.isFinite(y) ? Math.max(0, Math.min(1, y)) : 0;
    }
}
