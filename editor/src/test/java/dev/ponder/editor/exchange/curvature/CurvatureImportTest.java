package dev.ponder.editor.exchange.curvature;

import static dev.ponder.editor.exchange.curvature.Saved.agent;
import static dev.ponder.editor.exchange.curvature.Saved.archetype;
import static dev.ponder.editor.exchange.curvature.Saved.axis;
import static dev.ponder.editor.exchange.curvature.Saved.behaviour;
import static dev.ponder.editor.exchange.curvature.Saved.consideration;
import static dev.ponder.editor.exchange.curvature.Saved.enumeration;
import static dev.ponder.editor.exchange.curvature.Saved.knowledge;
import static dev.ponder.editor.exchange.curvature.Saved.location;
import static dev.ponder.editor.exchange.curvature.Saved.match;
import static dev.ponder.editor.exchange.curvature.Saved.project;
import static dev.ponder.editor.exchange.curvature.Saved.property;
import static dev.ponder.editor.exchange.curvature.Saved.record;
import static dev.ponder.editor.exchange.curvature.Saved.scenario;
import static dev.ponder.editor.exchange.curvature.Saved.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Task;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.exchange.curvature.Saved.Word;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurvatureImportTest {
    private final Saved hunger = record("Hunger", 0, 10);
    private final Saved own = axis(hunger, Word.PropertyOfSelf);
    private final Saved theirs = axis(hunger, Word.PropertyOfTarget);

    @TempDir
    Path folder;

    private Design design;
    private List<String> warnings;

    private void load(Saved project) throws IOException {
        CurvatureImport imported = CurvatureImport.read(Files.writeString(folder.resolve("farm.xml"), project.xml()));
        DesignFile.save(imported.design(), folder.resolve("farm.ponder.json"));
        design = DesignFile.read(folder.resolve("farm.ponder.json"));
        warnings = imported.warnings();
        assertThat(design).isEqualTo(imported.design());
        assertThat(new Scorer(design).check().problems()).isEmpty();
    }

    private double score(String input, Value value) {
        return new Scorer(design)
                .rank(Situation.DEFAULTS.withState(State.EMPTY.with(input, value)))
                .rows()
                .get(0)
                .score();
    }

    @Test
    void aBehaviourKeepsItsActionPayloadAndTargets() throws IOException {
        load(project(
                behaviour("Bark", consideration(own, 5))
                        .with("Action", Word.Talk, "Payload", "\"<Woof>\"\n", "Weight", 2.0),
                behaviour("Groom", consideration(theirs, 5)),
                behaviour("Chase").with("CanTargetOthers", true, "CanTargetSelf", false),
                behaviour("Feed").with("CanTargetOthers", true)));
        assertThat(design.tasks())
                .map(task -> task.settings().targets())
                .containsExactly(List.of(), List.of("self"), List.of("other"), List.of("other", "self"));
        assertThat(design.tasks().get(0).action()).isEqualTo("Talk");
        assertThat(design.tasks().get(0).body().args()).isEqualTo("\"\\\"<Woof>\\\"\\n\"");
        assertThat(design.inputs()).map(Input::name).containsExactly("Hunger", "target.Hunger");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aProfileHasEachBehaviourOfItsSetsOnce() throws IOException {
        Saved eat = behaviour("Eat");
        Saved unlisted = behaviour("Hide");
        load(project(behaviour("Spare"), eat)
                .with(
                        "KB",
                        knowledge(hunger),
                        "Archetypes",
                        List.of(archetype("Fox", set(eat, unlisted), set(eat)), archetype("Rock"))));
        assertThat(design.tasks()).map(Task::name).containsExactly("Spare", "Eat", "Hide");
        assertThat(design.profiles()).map(Profile::tasks).containsExactly(List.of("Eat", "Hide"), List.of());
        assertThat(design.note()).contains("left out: \"Hunger\"");
    }

    @ParameterizedTest
    @CsvSource({
        "3, 3, false, 4, 0, is empty",
        "5, -5, false, 4, 0.25, is reversed",
        "5, -5, false, 5, 0.75, is reversed",
        "2, 6, true, 5, 0.375, a wrap from 2 to 6",
        ", 0, true, 4, 0.25, is empty",
        ", -4, true, 5, 0.375, a wrap from 0 to -4",
        ", 4, true, -1, 0.625, can be negative"
    })
    void anOddRangeGetsItsNearestMeaningAndAWarning(
            Float from, float to, boolean wrap, double value, double score, String words) throws IOException {
        hunger.with("MinimumValue", -10.0);
        load(project(behaviour(
                "Eat",
                (from == null ? consideration(own, to) : consideration(own, from, to)).with("WrapInput", wrap))));
        assertThat(score("Hunger", new Value.Scalar(value))).isEqualTo(score);
        assertThat(warnings).singleElement().asString().contains("behaviour \"Eat\" > \"Keen\"", words);
        assertThat(design.note()).contains(warnings);
    }

    @Test
    void whatADesignCannotHoldIsMendedAndNamed() throws IOException {
        hunger.with("MinimumValue", 10.0);
        load(project(
                behaviour("Sulk", consideration(own, Float.POSITIVE_INFINITY)).with("Weight", -1.0),
                behaviour("Lost", consideration(theirs), consideration(axis(null, Word.PropertyOfSelf)))
                        .with("CanTargetSelf", false),
                behaviour(
                        "Muse",
                        match(enumeration("Idea"), Word.PropertyOfSelf, null, true)
                                .with("Curve", null))));
        assertThat(design.tasks().get(0).settings().weight()).isZero();
        assertThat(design.tasks().get(1).settings().muted()).isTrue();
        assertThat(String.join("\n", warnings))
                .contains(
                        "\"Sulk\": its weight -1",
                        "cannot hold Infinity",
                        "\"Hunger\": its range is empty",
                        "\"Lost\": it can target neither",
                        "it has no input",
                        "\"Idea\": the enumeration has no values",
                        "it has no curve");
    }

    @Test
    void optionsThatDifferOnlyInCaseAreOne() throws IOException {
        load(project(
                behaviour("Doze", match(enumeration("Mood", "Calm", "", "calm"), Word.PropertyOfSelf, "calm", true))));
        assertThat(design.inputs().get(0).options()).containsExactly("Calm", "Untitled");
        assertThat(score("Mood", new Value.Word("calm"))).isEqualTo(0.75);
        assertThat(warnings)
                .anyMatch(warning -> warning.contains("\"Calm\" and \"calm\""))
                .anyMatch(warning -> warning.contains("Doze"));
    }

    @Test
    void namesThatADesignCannotHaveAreReplaced() throws IOException {
        load(project(
                        behaviour(
                                "Eat",
                                consideration(own),
                                consideration(axis(record("hunger ", 0, 1), Word.PropertyOfSelf))),
                        behaviour("EAT", consideration(axis(record("Target.size", 0, 1), Word.PropertyOfSelf))),
                        behaviour("Eat 2", match(enumeration("kind", "Hen"), Word.PropertyOfTarget, "Hen", true)),
                        behaviour(null, consideration(axis(record(" ", 0, 1), Word.PropertyOfTarget))))
                .with("ReadableName", ""));
        assertThat(design.name()).isEqualTo("farm");
        assertThat(design.tasks()).map(Task::name).containsExactly("Eat", "EAT 3", "Eat 2", "Untitled");
        assertThat(design.inputs())
                .map(Input::name)
                .containsExactly("Hunger", "hunger 2", "Target size", "target.kind 2", "target.Untitled");
        assertThat(warnings).hasSize(6);
    }

    @Test
    void aScenarioIsAnAgentAtItsStart() throws IOException {
        hunger.with("MinimumValue", 2.0);
        Saved distance = axis(record("Gap", 0, 9).with("Computed", true, "Prefab", Word.Distance), Word.ComputedValue);
        Saved den = location("Den", 10, 10, property(hunger, "Full"));
        Saved ann = agent("Ann", archetype("Fox"), 3, 4, property(hunger, 7.0)).with("StartLocation", den);
        load(project()
                .with(
                        "Inputs",
                        List.of(own, theirs, distance),
                        "Scenarios",
                        List.of(scenario(List.of(agent("ann", null, 13, 15), ann), den))));
        assertThat(design.scenarios()).map(Scenario::name).containsExactly("Dawn: Ann");
        Situation situation = design.scenarios().get(0).written();
        assertThat(situation.profile()).isEqualTo("Fox");
        assertThat(situation.state().values()).isEqualTo(Map.of("Hunger", new Value.Scalar(7)));
        assertThat(situation.targets())
                .map(target -> String.join(
                        " ",
                        target.id(),
                        target.kind(),
                        target.state().get("Hunger").text(),
                        target.state().get("Gap").text()))
                .containsExactly("ann other 2 1", "Ann 2 self 7 0", "Den other 2 5");
        assertThat(warnings).anyMatch(warning -> warning.contains("\"Den\"") && warning.contains("cannot be \"Full\""));
    }
}
