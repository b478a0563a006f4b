package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.link.AgentSnapshots;
import dev.ponder.link.Frame;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Formulas in a running agent. */
class DerivedInputsTest {
    private static final String MARKET = """
            'inputs': [{'name': 'gold', 'type': 'number'}, {'name': 'target.price', 'type': 'number'},
              {'name': 'target.affordable', 'type': 'boolean', 'formula': '%s'}],
            'kinds': [{'name': 'stall', 'state': {'price': 5}}],
            'tasks': [{'name': 'Buy', 'targets': '*', 'score': {'of': [{'input': 'target.affordable'}]}}]""";

    private static Brain<TestCharacter> parse(String keys, String... actions) {
        Brain<TestCharacter> brain = Brain.parse(json(keys));
        Stream.of(actions).forEach(name -> brain.action(name, run -> Outcome.RUNNING));
        return brain;
    }

    /** A tilde stands for a single quote. */
    private static String json(String keys) {
        return "{\"format\": 2, " + keys.replace('\'', '"').replace('~', '\'') + "}";
    }

    private static String choice(Agent<?> agent) {
        agent.think();
        return agent.currentGoal()
                + (agent.currentTarget() == null
                        ? ""
                        : " " + agent.currentTarget().id());
    }

    @Test
    void aFormulaFollowsTheAgentItsTargetsAndASwap() {
        Brain<TestCharacter> brain = parse(MARKET.formatted("gold >= target.price"), "Buy");
        Agent<TestCharacter> agent = brain.spawn("a", new TestCharacter());
        Target stall = agent.addTarget("s", "stall", "");
        assertThat(choice(agent)).isEqualTo("null");

        agent.set(brain.number("gold"), 5);
        assertThat(choice(agent)).isEqualTo("Buy s");
        stall.set(brain.number("target.price"), 6);
        assertThat(choice(agent)).isEqualTo("null");

        brain.swapJson(json(MARKET.formatted("count(~stall~) == 2")));
        assertThat(choice(agent)).isEqualTo("null");
        Target other = agent.addTarget("t", "Stall", "");
        assertThat(choice(agent)).isEqualTo("Buy s");
        other.remove();
        assertThat(choice(agent)).isEqualTo("null");
    }

    @Test
    void theGameCannotSetOne() {
        Brain<TestCharacter> brain = parse(MARKET.formatted("true"), "Buy");
        brain.number("gold");

        assertThatThrownBy(() -> brain.flag("target.affordable"))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining("formula");
        assertThatThrownBy(() ->
                        brain.swapJson(json(MARKET.formatted("true").replace("'gold', ", "'gold', 'formula': '3', "))))
                .hasMessageContaining("\"gold\" is worked out by its formula");
    }

    @Test
    void aPredicateInAFormulaIsAskedOnlyWhenNeededAndOnceInAThink() {
        Brain<TestCharacter> brain = parse("""
                'inputs': [{'name': 'near', 'type': 'boolean'}, {'name': 'inSight', 'type': 'predicate'},
                  {'name': 'spotted', 'type': 'boolean', 'formula': 'inSight and near'}],
                'tasks': [{'name': 'Chase', 'score': {'of': [{'input': 'spotted'}]}}, {'name': 'Shout', 'score': {'of': [{'input': 'spotted'}]}}]""", "Chase", "Shout");
        Deque<Boolean> answers = new ArrayDeque<>(List.of(true, false));
        Agent<TestCharacter> agent =
                brain.predicate("inSight", self -> answers.pop()).spawn("a", new TestCharacter());

        assertThat(choice(agent)).isEqualTo("null");
        assertThat(answers).hasSize(2);
        agent.set(brain.flag("near"), true);
        assertThat(choice(agent)).isEqualTo("Chase");
        assertThat(answers).hasSize(1);
        assertThat(choice(agent)).isEqualTo("null");
    }

    @Test
    void aConditionReadsAFormulaFromThePredictedValues() {
        Brain<TestCharacter> brain = parse("""
                'inputs': [{'name': 'gold', 'type': 'number'}, {'name': 'target.debt', 'type': 'number'},
                  {'name': 'solvent', 'type': 'boolean', 'formula': 'gold >= sum(~lender~, target.debt)'}],
                'tasks': [{'name': 'Pay', 'pre': [{'input': 'solvent'}], 'score': {}}, {'name': 'Earn', 'effects': [{'input': 'gold', 'add': 2}]}]""", "Pay", "Earn");
        Agent<TestCharacter> agent = brain.spawn("a", new TestCharacter());
        agent.addTarget("bank", "lender", "").set(brain.number("target.debt"), 4);
        agent.addTarget("aunt", "lender", "").set(brain.number("target.debt"), 1);
        agent.think();

        assertThat(AgentSnapshots.frame(agent.core, AgentSnapshots.now(agent.core), List.of())
                        .plan())
                .extracting(Frame.Step::task)
                .containsExactly("Earn", "Earn", "Earn", "Pay");
        assertThat(AgentSnapshots.now(agent.core).state().values()).containsOnlyKeys("gold");
    }

    @Test
    void aGoalWithNoPlanIsTriedAgainWhenAnotherTargetGivesItOne() {
        Brain<TestCharacter> brain = parse("""
                'inputs': [{'name': 'gold', 'type': 'number'}, {'name': 'target.debt', 'type': 'number'},
                  {'name': 'even', 'type': 'boolean', 'formula': 'gold == sum(~*~, target.debt)'}],
                'tasks': [{'name': 'Pay', 'retry': 0, 'pre': [{'input': 'even'}], 'score': {}}, {'name': 'Earn', 'effects': [{'input': 'gold', 'add': 2}]}]""", "Pay", "Earn");
        Agent<TestCharacter> agent = brain.spawn("a", new TestCharacter());
        Target bank = agent.addTarget("bank", "lender", "");
        bank.set(brain.number("target.debt"), 3);
        assertThat(choice(agent)).isEqualTo("null");

        bank.set(brain.number("target.debt"), 4);
        assertThat(choice(agent)).isEqualTo("Pay");
    }
}
