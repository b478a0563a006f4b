package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetUpTest {
    private static final String DESIGN = """
            {"format": 1, "tasks": [{"name": "Rêver", "score": {}}]}""";

    private enum Mood {
        CALM,
        ON_EDGE
    }

    @Test
    void aDesignLoadsFromAFileOrAStreamAsEditorsSaveIt(@TempDir Path folder) throws IOException {
        byte[] utf16 = DESIGN.getBytes(StandardCharsets.UTF_16);
        List<Brain<String>> brains = List.of(
                Brain.load(Files.write(folder.resolve("a.ponder.json"), utf16)),
                Brain.load("a", new ByteArrayInputStream(utf16)),
                Brain.parse("\ufeff" + DESIGN));
        for (Brain<String> brain : brains) {
            Agent<String> agent = brain.action(" RÊVER", run -> Outcome.RUNNING).spawn("a", "Ann");
            agent.think();
            assertThat(agent.currentGoal()).isEqualTo("Rêver");
            assertThat(brain.warnings()).isEmpty();
        }
    }

    @Test
    void whatCannotBeReadIsRefusedWithItsPlace(@TempDir Path folder) {
        assertThatThrownBy(() -> Brain.load(folder.resolve("lost.json")))
                .isInstanceOf(DesignException.class)
                .hasMessageContainingAll("lost.json", "no such file");
        assertThatThrownBy(() -> Brain.load("guard", getClass().getResourceAsStream("lost.json")))
                .isInstanceOf(DesignException.class)
                .hasMessage("guard: there is no such resource");
        assertThatThrownBy(() -> Brain.parse("{\"format\": 1,\n\"task\": []}"))
                .isInstanceOf(DesignException.class)
                .hasMessageContainingAll("line 2", "did you mean \"tasks\"");
    }

    @Test
    void aWrongDesignIsRefusedWithEveryErrorAndItsPlace() {
        assertThatThrownBy(() -> TestCharacter.brain("""
                'inputs': [{'name': 'fear', 'type': 'number'}],
                'tasks': [{'name': 'Flee', 'score': {'of': [{'name': 'Scared', 'input': 'faer'}]}}, {'name': 'Rest', 'timeout': 0}]
                """))
                .hasMessageContainingAll(
                        "task \"Flee\" > \"Scared\": there is no input \"faer\"", "task \"Rest\": timeout")
                .isInstanceOfSatisfying(
                        DesignException.class,
                        refusal -> assertThat(refusal.errors()).hasSize(2));
    }

    @Test
    void warningsDoNotStopADesign() {
        Brain<TestCharacter> brain = TestCharacter.brain("""
                'inputs': [{'name': 'agent.since.Rset', 'type': 'number'}, {'name': 'agent.goal', 'type': 'number'}],
                'tasks': [{'name': 'Rest', 'score': {}, 'preempt': true}]
                """);

        assertThat(brain.warnings())
                .containsExactly(
                        "task \"Rest\": only an abstract task uses preempt, but this one is simple",
                        "input \"agent.since.Rset\": it is never filled: there is no goal \"Rset\"; did you mean \"Rest\"?",
                        "input \"agent.goal\": it is never filled: it must be a choice");
    }

    @Test
    void spawningNamesEverythingThatTheGameLacks() {
        Brain<TestCharacter> brain = TestCharacter.brain("""
                'inputs': [{'name': 'target.near', 'type': 'predicate'}],
                'tasks': [{'name': 'Flee', 'action': 'Run', 'score': {}}, {'name': 'Old', 'muted': true, 'score': {}}, {'name': 'Step'}]
                """, "Rum");

        assertThatThrownBy(() -> brain.spawn("a", new TestCharacter()))
                .isInstanceOfSatisfying(
                        DesignException.class,
                        refusal -> assertThat(refusal.errors())
                                .containsExactly(
                                        "task \"Flee\": the game has registered no action \"Run\"; did you mean \"Rum\"?",
                                        "input \"target.near\": the game has registered no predicate \"target.near\""));
        assertThat(brain.agents()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'kind': 'compound', 'steps': ['Rest', 'Train']",
                "'kind': 'recursive', 'steps': ['Train']",
                "'kind': 'abstract', 'options': ['Rest', 'Train']",
                "'action': 'Rest', 'pre': [{'input': 'fit'}]",
                "'action': 'Rest', 'while': [{'input': 'fit'}]"
            })
    void anAgentNeedsTheActionOfEveryTaskThatItsGoalsCanReach(String keys) {
        Brain<TestCharacter> brain = TestCharacter.brain("""
                'inputs': [{'name': 'fit', 'type': 'boolean'}],
                'tasks': [{'name': 'Rest', 'score': {}}, {'name': 'Hunt', 'score': {}, %s}, {'name': 'Train', 'post': [{'input': 'fit'}]}],
                'profiles': [{'name': 'Lazy', 'tasks': ['Rest']}]
                """.formatted(keys), "Rest");

        assertThatThrownBy(() -> brain.spawn("a", new TestCharacter()))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining("agent \"a\": task \"Train\": the game has registered no action \"Train\"");
        assertThat(brain.spawn("a", new TestCharacter(), "lazy").profile()).isEqualTo("Lazy");
    }

    @Test
    void mistakenNamesAreCaughtWhereTheyAreWritten() {
        Brain<TestCharacter> brain = TestCharacter.brain("""
                'inputs': [{'name': 'fear', 'type': 'number'}, {'name': 'mood', 'type': 'choice', 'options': ['calm', 'edgy']},
                  {'name': 'agent.goalTime', 'type': 'number'}],
                'profiles': [{'name': 'Lazy'}]
                """, "Rest");
        brain.spawn("a", new TestCharacter());

        assertThatThrownBy(() -> brain.number("faer")).hasMessageContaining("did you mean \"fear\"");
        assertThatThrownBy(() -> brain.flag("fear"))
                .hasMessageContaining("is a number, but the game sets it as a boolean");
        assertThatThrownBy(() -> brain.choice("mood", Mood.class)).hasMessageContaining("no option \"ON_EDGE\"");
        assertThatThrownBy(() -> brain.number("agent.goalTime")).hasMessageContaining("filled by the runtime");
        assertThatThrownBy(() -> brain.predicate("fear", actor -> true))
                .hasMessageContaining("registers it as a predicate");
        assertThatThrownBy(() -> brain.predicate("target.near", actor -> true))
                .hasMessageContaining("is about a target");
        assertThatThrownBy(() -> brain.action("rest", run -> Outcome.SUCCESS))
                .hasMessageContaining("already registered");
        assertThatThrownBy(() -> brain.spawn("b", new TestCharacter(), "Lzy"))
                .hasMessageContaining("did you mean \"Lazy\"");
        assertThatThrownBy(() -> brain.spawn("a", new TestCharacter())).hasMessageContaining("already an agent");
        assertThatThrownBy(() -> brain.spawn("*", new TestCharacter())).hasMessageContaining("everyone");
    }

    @Test
    void argsReachTheActionAsPlainValues() {
        Brain<TestCharacter> brain = TestCharacter.brain("""
                'tasks': [{'name': 'Wave', 'score': {}, 'args': {'Seconds': 2, 'clip': 'hi', 'loop': true, 'at': [1, null]}}]
                """, "Wave");
        List<String> events = TestCharacter.eventsOf(brain);
        List<Object> seen = new ArrayList<>();
        Agent<TestCharacter> agent = brain.spawn("a", new TestCharacter());
        agent.self().onStart = run -> {
            seen.addAll(List.of(
                    run.arg("seconds", 1),
                    run.arg("speed", 3),
                    run.arg("clip", ""),
                    run.arg("loop", false),
                    ((Map<?, ?>) run.args()).get("at")));
            seen.add(run.arg("clip", 0));
        };
        agent.think();

        assertThat(seen).containsExactly(2.0, 3.0, "hi", true, Arrays.asList(1.0, null));
        assertThat(events.get(1)).startsWith("FAILURE").endsWith("args: \"clip\" must be a number, not \"hi\"");
    }
}
