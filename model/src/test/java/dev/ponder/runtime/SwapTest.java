package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.link.AgentSnapshots;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwapTest {
    private enum Mood {
        CALM,
        EDGY
    }

    private static final String DESIGN = """
            {"format": 1,
             "inputs": [{"name": "fear", "type": "number"}, {"name": "luck", "type": "number", "default": 1},
               {"name": "mood", "type": "choice", "options": ["calm", "edgy"]}, {"name": "dark", "type": "predicate"},
               {"name": "target.at", "type": "vector", "size": 2}, {"name": "agent.goalTime", "type": "number"}],
             "tasks": [{"name": "Nap", "weight": 2, "cooldown": 5, "score": {}},
               {"name": "Cook", "kind": "compound", "steps": ["Chop", "Boil", "Serve"], "targets": ["pot"], "weight": 0.5, "score": {}},
               {"name": "Chop"}, {"name": "Boil", "timeout": 2}, {"name": "Serve"},
               {"name": "Flee", "score": {"of": [{"input": "fear"}]}}],
             "profiles": [{"name": "Chef"}]}""";

    private final Brain<TestCharacter> brain = TestCharacter.brain(
                    DESIGN.substring(DESIGN.indexOf("\"inputs"), DESIGN.length() - 1),
                    "Nap",
                    "Chop",
                    "Boil",
                    "Serve",
                    "Flee")
            .predicate("dark", actor -> true);
    private final Handle<Double> fear = brain.number("fear");
    private final Handle<Mood> mood = brain.choice("mood", Mood.class);
    private final Handle<double[]> at = brain.vector("target.at");
    private final Play play = new Play(brain);
    private final Target pot = play.agent.addTarget("p", "pot", "pot");

    @BeforeEach
    void napAndGetAsFarAsBoiling() {
        play.succeed("Nap", "Chop");
        play.frames(3);
        play.calls.clear();
        play.events.clear();
    }

    /** Swaps in the design with each text, in which ' stands for ", replaced by the one after it. */
    private void swap(String... changes) {
        String design = DESIGN;
        for (int i = 0; i < changes.length; i += 2) {
            assertThat(design).contains(changes[i].replace('\'', '"'));
            design = design.replace(changes[i].replace('\'', '"'), changes[i + 1].replace('\'', '"'));
        }
        brain.swapJson(design);
    }

    @Test
    void aChangeOfScoringOrOfOrderRestartsNobodyAndCooldownsCarryOver() {
        swap("'weight': 0.5", "'weight': 0.7", "'tasks': [", "'tasks': [{'name': 'Unused'}, ");
        assertThat(play.agent.currentTarget()).isSameAs(pot);
        assertThat(AgentSnapshots.frame(play.agent.core, Inspector.situation(play.agent), List.of())
                        .step())
                .isEqualTo(1);
        assertThat(Inspector.situation(play.agent).cooling()).containsExactly(new GoalTarget("Nap", null));
        assertThat(Inspector.situation(play.agent).state().values())
                .containsEntry("agent.goalTime", new Value.Scalar(0.5));
        play.succeed("Boil", "Serve");
        play.frames(2);

        assertThat(play.calls)
                .containsExactly("step Boil", "stop Boil SUCCESS", "start Serve", "step Serve", "stop Serve SUCCESS");
        assertThat(play.events).containsExactly("SUCCESS Cook → p succeeded");
    }

    @Test
    void aPlanRunsOnThoughOptionsOfAChoiceMoveOrATaskOutsideItChanges() {
        String design = """
                {"format": 1, "inputs": [{"name": "mood", "type": "choice", "options": ["calm", "edgy"], "default": "calm"}],
                 "tasks": [{"name": "Live", "kind": "abstract", "options": ["Nap", "Flee"], "score": {}},
                   {"name": "Nap", "while": [{"input": "mood", "value": "calm"}], "effects": [{"input": "mood", "set": "edgy"}]},
                   {"name": "Flee", "args": 1}]}""";
        Play living = new Play(
                TestCharacter.brain(design.substring(design.indexOf("\"inputs"), design.length() - 1), "Nap", "Flee"));
        living.frames(1);
        living.brain.swapJson(
                design.replace("[\"calm\", \"edgy\"]", "[\"edgy\", \"calm\"]").replace("\"args\": 1", "\"args\": 2"));
        living.frames(1);
        assertThat(living.calls).containsExactly("start Nap", "step Nap", "step Nap");

        living.brain.swapJson(design.replace("\"set\": \"edgy\"", "\"set\": \"calm\""));
        assertThat(living.calls).endsWith("stop Nap RUNNING");
    }

    @Test
    void theNextThinkScoresByTheNewDesign() {
        play.agent.set(fear, 0.4);
        swap("'weight': 0.5", "'weight': 0.3");
        play.frames(1);

        assertThat(play.events).containsExactly("SWITCH Flee (0.4) outscores Cook → p (0.3)");
    }

    @Test
    void aPlanWhoseTasksChangedStartsOverUnderTheSameGoal() {
        swap("{'name': 'Serve'}", "{'name': 'Serve', 'interruptible': false}");
        play.frames(1);
        assertThat(play.calls).containsExactly("stop Boil RUNNING", "start Chop", "step Chop", "stop Chop SUCCESS");
        assertThat(play.events).containsExactly("NOTE Cook → p starts over, as the new design changes its tasks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'name': 'Cook'   | 'name': 'Brew'                                       | the new design does not have it for this agent
        'weight': 0.5    | 'muted': true                                        | the new design does not have it for this agent
        ['pot']          | ['pan']                                              | the new design does not have it for this agent
        'name': 'Chef'   | 'name': 'Chef', 'tasks': ['Flee']                    | the new design does not have it for this agent
        'timeout': 2     | 'pre': [{'input': 'dark', 'value': false}]           | it has no plan in the new design
        """)
    void aGoalThatCannotGoOnIsDropped(String text, String replacement, String why) {
        play.agent.despawn();
        TestCharacter actor = new TestCharacter();
        actor.onStep = run -> Outcome.SUCCESS;
        Agent<TestCharacter> chef = brain.spawn("chef", actor, "Chef");
        chef.addTarget("p", "pot", "pot");
        chef.think();
        chef.step(0.1);
        chef.think();
        swap(text, replacement);

        assertThat(actor.calls).endsWith("start Chop", "stop Chop RUNNING");
        assertThat(chef.currentGoal()).isNull();
        assertThat(play.events).endsWith("SWITCH Cook → p is dropped: " + why);
    }

    @Test
    void handlesAndValuesFollowByNameAndWhatWasNeverSetTakesTheNewDefault() {
        Target gone = play.agent.addTarget("q", "pot", "pot");
        gone.remove();
        play.agent.set(mood, Mood.EDGY);
        pot.set(at, 3, 4);
        swap(
                "'inputs': [",
                "'inputs': [{'name': 'new', 'type': 'vector'}, {'name': 'target.new', 'type': 'vector'}, ",
                "['calm', 'edgy']",
                "['edgy', 'sad', 'calm']",
                "'default': 1",
                "'default': 7");
        play.agent.set(fear, 0.25);
        gone.set(at, 1, 2);

        Situation situation = Inspector.situation(play.agent);
        assertThat(situation.state().values())
                .containsEntry("fear", new Value.Scalar(0.25))
                .containsEntry("luck", new Value.Scalar(7))
                .containsEntry("mood", new Value.Word("edgy"))
                .containsEntry("dark", new Value.Flag(true));
        assertThat(situation.targets().get(0).state().values()).containsEntry("at", Value.Vector.of(3, 4));
        play.agent.set(mood, Mood.CALM);
        assertThat(Inspector.situation(play.agent).state().values()).containsEntry("mood", new Value.Word("calm"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'format': 1                   | 'format' 1                                  | the design
        'timeout': 2                  | 'timeout': 0                                | timeout must be above 0
        'fear'                        | 'dread'                                     | there is no input "fear"
        'fear', 'type': 'number'      | 'fear', 'type': 'boolean'                   | is a boolean, but the game sets it as a number
        'size': 2                     | 'size': 3                                   | has size 3, but the game sets 2 numbers
        'edgy'                        | 'sad'                                       | has no option "EDGY"
        'type': 'predicate'           | 'type': 'boolean'                           | registers it as a predicate
        'dark'                        | 'dim'                                       | no predicate "dim"
        {'name': 'Serve'}             | {'name': 'Serve', 'action': 'Plate'}        | no action "Plate"
        'Chef'                        | 'Baker'                                     | there is no profile "Chef"
        """)
    void aDesignThatIsWrongOrDoesNotFitIsRefusedAndTheOldRunsOn(String text, String replacement, String reason) {
        brain.spawn("chef", new TestCharacter(), "Chef").despawn();

        assertThatThrownBy(() -> swap(text, replacement, "'weight': 0.5", "'weight': 9"))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining(reason);
        play.frames(1);
        assertThat(play.calls).containsExactly("step Boil");
        play.agent.set(fear, 0.6);
        play.frames(1);
        assertThat(play.events).containsExactly("SWITCH Flee (0.6) outscores Cook → p (0.5)");
    }

    @Test
    void aNewLackIsRefusedEvenForAProfileThatIsYetToBeSpawned() {
        Brain<TestCharacter> fresh = TestCharacter.brain("'tasks': [{'name': 'Nap', 'score': {}}]", "Nap");

        assertThatThrownBy(() -> fresh.swapJson(DESIGN)).hasMessageContaining("no action \"Flee\"");
    }

    @Test
    void aDesignIsSwappedFromAFileOrAStream(@TempDir Path folder) throws IOException {
        brain.swap(Files.writeString(folder.resolve("new.json"), DESIGN.replace("Chef", "Baker")));
        assertThat(brain.spawn("b", new TestCharacter(), "baker").profile()).isEqualTo("Baker");
        brain.swap(
                "new", new ByteArrayInputStream(DESIGN.replace("Chef", "BAKER").getBytes(StandardCharsets.UTF_8)));
        assertThat(brain.agent("b").profile()).isEqualTo("BAKER");
    }

    @Test
    void everyAttachedEditorIsToldOfTheNewDesignBeforeAnyFrameUnderIt() throws IOException {
        try (LiveServer server = LiveServer.start(brain, 0);
                Editor idle = Editor.attachedTo(server);
                Editor watching = Editor.attachedTo(server)) {
            watching.say("{'type': 'watch', 'agent': 'a', 'every': 600000, 'switches': true}");
            Frame frame = watching.frames().get(0);
            assertThat(frame.plan()).extracting(Frame.Step::task).containsExactly("Chop", "Boil", "Serve");
            swap("'format': 1", "'format': 1, 'name': 'Second'");
            play.agent.set(fear, 1);
            play.frames(1);

            assertThat(watching.drain())
                    .filteredOn(message -> !(message instanceof Message.Agents))
                    .hasExactlyElementsOfTypes(Message.NewDesign.class, Frame.class);
            assertThat(idle.drain())
                    .filteredOn(Message.NewDesign.class::isInstance)
                    .containsExactly(new Message.NewDesign(Inspector.design(brain)));
        }
    }
}
