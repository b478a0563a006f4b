package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.link.AgentSnapshots;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Agents whose profiles and traits differ. */
class ProfilesAndTraitsTest {
    private static final String GUARDS = """
            'inputs': [{'name': 'wounds', 'type': 'number', 'max': 10}],
            'considerations': [{'name': 'Able', 'of': []}],
            'tasks': [{'name': 'Fight', 'weight': 0.5, 'score': {'of': [{'use': 'Able'}]}}, {'name': 'Sing', 'weight': 0.2, 'score': {}},
              {'name': 'Flee', 'score': {'of': [{'name': 'Hurt', 'input': 'wounds', 'curve': {'type': 'linear', 'from': 0, 'to': 10}}]}}],
            'profiles': [{'name': 'Guard', 'tasks': ['Fight', 'Flee'], 'multipliers': {'Sing': 2}, 'state': {'wounds': 3}},
              {'name': 'Coward', 'base': 'Guard', 'overrides': [{'task': 'Flee', 'member': 'Hurt', 'curve': {'type': 'step', 'threshold': 2}}]},
              {'name': 'Cripple', 'base': 'Guard', 'overrides': [{'use': 'Able', 'curve': {'type': 'linear', 'from': 0, 'to': 4}}]}],
            'traits': [{'name': 'Bard', 'tasks': 'Sing'}, {'name': 'Vain', 'multipliers': {'Sing': 1.5}}]""";

    private final Brain<TestCharacter> brain = TestCharacter.brain(GUARDS, "Fight", "Flee", "Sing");

    private Agent<TestCharacter> spawn(String profile, String... traits) {
        Agent<TestCharacter> agent =
                brain.spawn("a" + brain.agents().size(), new TestCharacter(), profile, List.of(traits));
        agent.think();
        return agent;
    }

    @Test
    void anOverrideHoldsForItsProfileAlone() {
        assertThat(Stream.of("Coward", "Guard", "Cripple", null)
                        .map(profile -> spawn(profile).currentGoal()))
                .containsExactly("Flee", "Fight", "Flee", "Fight");
    }

    @Test
    void aTraitAddsGoalsAndItsFactorsMultiplyWithTheProfiles() {
        assertThat(spawn("Guard", "Vain").currentGoal()).isEqualTo("Fight");
        assertThat(spawn("Guard", "Bard").currentGoal()).isEqualTo("Fight");
        assertThat(spawn("Guard", "vain", "Bard").currentGoal()).isEqualTo("Sing");
        assertThat(spawn(null, "Vain", "VAIN", "vain").currentGoal()).isEqualTo("Fight");
    }

    @Test
    void namesAreSpelledAsInTheDesignAndSentInFrames() {
        Agent<TestCharacter> agent = spawn("guard", "vain", "bard", "Bard");

        assertThat(agent.traits()).isEqualTo(brain.traits()).containsExactly("Bard", "Vain");
        assertThat(brain.profiles()).containsExactly("Guard", "Coward", "Cripple");
        assertThat(AgentSnapshots.now(agent.core).traits()).isEqualTo(agent.traits());
        assertThatThrownBy(() -> spawn("Guard", "Vian"))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining("did you mean \"Vain\"");
    }

    @Test
    void aTraitsGoalsNeedTheirActions() {
        Brain<TestCharacter> mute = TestCharacter.brain(GUARDS, "Fight", "Flee");
        mute.spawn("a", new TestCharacter(), "Guard");

        assertThatThrownBy(() -> mute.spawn("b", new TestCharacter(), "Guard", List.of("Bard")))
                .hasMessageContaining("no action \"Sing\"");
    }

    @Test
    void aSwapBringsNewDefaultsButKeepsWhatTheGameSetAndTheTraits() {
        Agent<TestCharacter> untouched = spawn("Guard", "Bard");
        Agent<TestCharacter> healed = spawn("Guard");
        healed.set(brain.number("wounds"), 0);
        String json = "{\"format\": 2, " + GUARDS.replace('\'', '"') + "}";

        brain.swapJson(json.replace("\"wounds\": 3", "\"wounds\": 9"));
        brain.agents().forEach(Agent::think);

        assertThat(List.of(untouched.currentGoal(), healed.currentGoal())).containsExactly("Flee", "Fight");
        assertThat(untouched.traits()).containsExactly("Bard");
        assertThatThrownBy(() -> brain.swapJson(json.replace("Bard", "Poet")))
                .hasMessageContaining("no trait \"Bard\"");
    }

    @Test
    void aProfileSharesAllThatItDoesNotChange() {
        CompiledDesign design = brain.core.design.tables;
        CompiledGoal[] base = design.allGoals().goals();
        AgentProfile coward = design.resolve(design.profile("Coward"), new BitSet());

        assertThat(design.profile("Coward").changed())
                .extracting(CompiledGoal::task)
                .containsExactly(1, 2);
        assertThat(design.profile("Coward").changed()[0].score()).isSameAs(base[1].score());
        assertThat(coward.goal(0)).isSameAs(base[0]);
    }
}
