package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedGameTest {
    private static final String DESIGN = """
        'inputs': [{'name': 'hunger', 'type': 'number'}, {'name': 'mood', 'type': 'choice', 'options': ['calm', 'cross']},
          {'name': 'target.ripe', 'type': 'number'}],
        'tasks': [
          {'name': 'Idle', 'weight': 0.1, 'score': {}},
          {'name': 'Eat', 'targets': ['apple'], 'cooldown': 5, 'kind': 'compound', 'steps': ['Walk', 'Bite'],
           'score': {'of': [{'input': 'hunger'}, {'input': 'target.ripe'}]}},
          {'name': 'Walk'}, {'name': 'Bite'}],
        'profiles': [{'name': 'Glutton'}]
        """;

    /** A walk that takes three steps, and counts them in a field. */
    private static final class Walk implements Action<TestCharacter> {
        int steps;

        @Override
        public Outcome step(Run<TestCharacter> run) {
            run.self().calls.add("walk " + ++steps + " to " + run.target().object());
            return steps < 3 ? Outcome.RUNNING : Outcome.SUCCESS;
        }

        @Override
        public void stop(Run<TestCharacter> run, Outcome outcome) {
            run.self().calls.add("walk ends " + outcome);
        }

        @Override
        public void save(Run<TestCharacter> run, DataOutput out) throws IOException {
            out.writeInt(steps);
        }

        @Override
        public void resume(Run<TestCharacter> run, DataInput in) throws IOException {
            steps = in.readInt();
        }
    }

    private final TestCharacter loaded = new TestCharacter();
    private final Map<String, Object> world = new HashMap<>(Map.of("red", "the red one", "green", "the green one"));
    private final Resolver<TestCharacter> resolver = new Resolver<>() {
        @Override
        public TestCharacter character(String agentId) {
            return loaded;
        }

        @Override
        public Object target(String agentId, String id, String kind) {
            return world.get(id);
        }
    };

    private static Brain<TestCharacter> brain(String design) {
        return TestCharacter.brain(design, "Idle", "Bite")
                .actionPerRun("Walk", Walk::new)
                .seed(1);
    }

    /** Ann has taken two steps towards the shared red apple, and knows of a green one of her own. */
    private static Agent<TestCharacter> midWalk(Brain<TestCharacter> brain) {
        Agent<TestCharacter> ann =
                brain.spawn("ann", new TestCharacter(), "Glutton").named("Ann");
        brain.addTarget("red", "apple", "red").set(brain.number("target.ripe"), 0.9);
        ann.addTarget("green", "apple", "green").set(brain.number("target.ripe"), 0.5);
        ann.set(brain.number("hunger"), 1);
        ann.set(brain.choice("mood"), "cross");
        ann.think();
        ann.step(1);
        ann.step(1);
        return ann;
    }

    private static byte[] save() throws IOException {
        Brain<TestCharacter> brain = brain(DESIGN);
        midWalk(brain);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        brain.save(out);
        return out.toByteArray();
    }

    private Agent<TestCharacter> restored(String design, byte[] save) throws IOException {
        Brain<TestCharacter> brain = brain(design);
        brain.restore(new ByteArrayInputStream(save), resolver);
        return brain.agent("ann");
    }

    private static void play(Agent<?> agent, int frames) {
        for (int i = 0; i < frames; i++) {
            agent.think();
            agent.step(1);
        }
    }

    @Test
    void aRestoredAgentGoesOnInTheMiddleOfItsAction() throws IOException {
        Agent<TestCharacter> ann = restored(DESIGN, save());

        assertThat(List.of(ann.name(), ann.profile(), ann.time())).containsExactly("Ann", "Glutton", 2.0);
        play(ann, 2);
        assertThat(loaded.calls)
                .containsExactly("walk 3 to the red one", "walk ends SUCCESS", "start Bite", "step Bite");
    }

    @Test
    void aSaveOfVersionOneStillLoads() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/saves/version-1.save")) {
            play(restored(DESIGN, in.readAllBytes()), 2);
        }

        assertThat(loaded.calls)
                .containsExactly("walk 3 to the red one", "walk ends SUCCESS", "start Bite", "step Bite");
    }

    @Test
    void itIsReadFromTheMiddleOfTheGamesOwnFile() throws IOException {
        InputStream in =
                new SequenceInputStream(new ByteArrayInputStream(save()), new ByteArrayInputStream(new byte[] {42}));

        brain(DESIGN).restore(in, resolver);

        assertThat(in.read()).isEqualTo(42);
    }

    @Test
    void underADesignThatOnlyMovesThingsItGoesOnByName() throws IOException {
        String moved = DESIGN.replace("'tasks': [", "'tasks': [{'name': 'Chew', 'action': 'Bite'},")
                .replace("['calm', 'cross']", "['cross', 'sad', 'calm']")
                .replace("'inputs': [", "'inputs': [{'name': 'thirst', 'type': 'number'},");

        Agent<TestCharacter> ann = restored(moved, save());
        play(ann, 1);

        assertThat(loaded.calls).containsExactly("walk 3 to the red one", "walk ends SUCCESS");
        assertThat(Inspector.situation(ann).state().values().get("mood").text()).isEqualTo("cross");
    }

    @Test
    void underADesignThatChangesItsPlanItStopsAndPlansAgain() throws IOException {
        play(restored(DESIGN.replace("['Walk', 'Bite']", "['Bite']"), save()), 1);

        assertThat(loaded.calls).containsExactly("walk ends RUNNING", "start Bite", "step Bite");
    }

    @Test
    void underADesignWithoutItsGoalItDropsThat() throws IOException {
        play(restored(DESIGN.replace("'Eat'", "'Dine', 'muted': true"), save()), 1);

        assertThat(loaded.calls).containsExactly("walk ends RUNNING", "start Idle", "step Idle");
    }

    @Test
    void aTargetThatTheWorldNoLongerHasIsRemoved() throws IOException {
        world.remove("red");

        play(restored(DESIGN, save()), 1);

        assertThat(loaded.calls).containsExactly("walk ends RUNNING", "walk 1 to the green one");
    }

    @Test
    void oneAgentIsSavedAndComesBackAmongTheOthers() throws IOException {
        Brain<TestCharacter> brain = brain(DESIGN);
        Agent<TestCharacter> ann = midWalk(brain);
        brain.spawn("bob", new TestCharacter());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ann.save(out);
        assertThatThrownBy(() -> brain.restoreAgent(new ByteArrayInputStream(out.toByteArray()), resolver))
                .hasMessageContaining("already an agent");
        assertThatThrownBy(() -> brain.restore(new ByteArrayInputStream(out.toByteArray()), resolver))
                .hasMessageContaining("of one agent");
        ann.despawn();

        play(brain.restoreAgent(new ByteArrayInputStream(out.toByteArray()), resolver), 1);

        assertThat(brain.agents()).map(Agent::id).containsExactly("bob", "ann");
        assertThat(loaded.calls).containsExactly("walk 3 to red", "walk ends SUCCESS");
    }

    @ParameterizedTest
    @CsvSource({"0, not a save", "4, newer than this Ponder", "8, cut short", "60, checksum"})
    void aBadSaveIsRefusedAndTheGameRunsOn(int at, String reason) throws IOException {
        byte[] save = save();
        save[at]++;
        Brain<TestCharacter> brain = brain(DESIGN);
        Agent<TestCharacter> ann = midWalk(brain);

        assertThatThrownBy(() -> brain.restore(new ByteArrayInputStream(save), resolver))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(reason);

        play(ann, 1);
        assertThat(ann.self().calls).endsWith("walk 3 to red", "walk ends SUCCESS");
    }

    @Test
    void aSaveThatTheGameCannotTakeIsRefused() throws IOException {
        byte[] save = save();
        Brain<TestCharacter> brain = brain(DESIGN);

        assertThatThrownBy(() -> restored(DESIGN.replace("Glutton", "Gourmet"), save))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining("no profile \"Glutton\"");
        assertThatThrownBy(() -> brain.restore(new ByteArrayInputStream(save), id -> null))
                .hasMessageContaining("no character for agent \"ann\"");
        assertThat(brain.agents()).isEmpty();
        assertThat(brain.target("red")).isNull();
    }

    @Test
    void anActionThatCannotResumeFailsAtItsNextStep() throws IOException {
        Brain<TestCharacter> brain = TestCharacter.brain(DESIGN, "Idle", "Bite").action("Walk", new Action<>() {
            @Override
            public Outcome step(Run<TestCharacter> run) {
                return Outcome.RUNNING;
            }

            @Override
            public void resume(Run<TestCharacter> run, DataInput in) throws IOException {
                in.readLong();
            }
        });
        List<String> events = TestCharacter.eventsOf(brain);

        brain.restore(new ByteArrayInputStream(save()), resolver);
        brain.agent("ann").step(1);

        assertThat(events).containsExactly("FAILURE Eat → red failed at Walk: its action threw java.io.EOFException");
    }
}
