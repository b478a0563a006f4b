package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.agent.AgentEvent;
import dev.ponder.compile.Compilation;
import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Input;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.samples.EditorConnection;
import dev.ponder.samples.Sample;
import dev.ponder.samples.world.World;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.CandidateQueue;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** It is in the runtime's package so that it can read the state that {@code think} decided from. */
@Timeout(120)
class SwitchFramesTest {
    private record Thought(AgentEvent change, Map<GoalTarget, Double> scores) {}

    private final Queue<Thought> thoughts = new ArrayDeque<>();

    @ParameterizedTest
    @EnumSource
    void theFrameAtAChangeOfGoalScoresExactlyAsThinkDid(Sample sample) throws IOException {
        World<?> world = EditorConnection.worldOf(sample);
        world.brain().core.events.observers.add((change, beforeSwitch) -> {
            if (beforeSwitch) {
                thoughts.add(
                        new Thought(change, scores(change.agent.brain.design.tables, change.agent.perception.context)));
            }
        });
        Set<String> goals = new HashSet<>();
        try (LiveServer live = LiveServer.start(world.brain(), 0);
                EditorConnection editor = new EditorConnection(live, live::update)) {
            Compilation editors = Compilation.of(editor.hello.design());
            editor.send(new Message.Watch(null, 1000, Integer.MAX_VALUE, true));
            for (int i = 0; i < world.brain().agents().size(); i++) {
                editor.next(Frame.class);
            }
            while (world.time() < 45) {
                world.step();
                for (Thought thought = thoughts.poll(); thought != null; thought = thoughts.poll()) {
                    AgentEvent change = thought.change();
                    Frame frame = editor.next(Frame.class);
                    // One who has just come in may also be sent its first regular frame.
                    while (frame.events().isEmpty()
                            || !frame.events()
                                    .get(frame.events().size() - 1)
                                    .text()
                                    .equals(change.text())) {
                        frame = editor.next(Frame.class);
                    }
                    assertThat(frame.agent()).isEqualTo(change.agent.id);
                    assertThat(frame.time()).isEqualTo(change.time);
                    assertThat(frame.events())
                            .endsWith(new Frame.Event(
                                    change.time,
                                    Frame.Event.Kind.SWITCH,
                                    change.task == null ? "" : change.task,
                                    change.target == null ? null : change.target.id,
                                    change.text()));
                    Map<GoalTarget, Double> scored = scores(editors.compiled(), context(editors, frame.situation()));
                    assertThat(scored).as("%s", change).isEqualTo(thought.scores());
                    goals.add(change.task);
                }
            }
        }
        assertThat(goals).hasSizeGreaterThan(2);
    }

    /** Returns the rows that can win. The game's own context is the very one that {@code think} has just chosen from. */
    private static Map<GoalTarget, Double> scores(CompiledDesign design, ScoringContext context) {
        CandidateQueue ranking = new CandidateQueue();
        ranking.fill(context);
        Map<GoalTarget, Double> scores = new HashMap<>();
        for (Candidate row = ranking.poll(context); row != null; row = ranking.poll(context)) {
            scores.put(goalTarget(design, row.goal().task(), row.target()), row.score());
        }
        return scores;
    }

    /** Builds a scoring context from a situation that the live link sent. */
    private static ScoringContext context(Compilation editors, Situation situation) {
        CompiledDesign design = editors.compiled();
        BitSet traits = new BitSet();
        situation.traits().forEach(trait -> traits.set(design.trait(trait)));
        ScoringContext context = new ScoringContext(
                design.resolve(
                        situation.profile() == null ? CompiledProfile.NONE : design.profile(situation.profile()),
                        traits),
                filled(editors, Blackboard.ofAgent(design), situation.state(), false),
                (task, target) -> situation.cooling().contains(goalTarget(design, task, null))
                        || situation.cooling().contains(goalTarget(design, task, target)));
        for (TargetState target : situation.targets()) {
            context.own()
                    .add(filled(
                            editors,
                            context.own().newTarget(design, target.id(), target.kind()),
                            target.state(),
                            true));
        }
        GoalTarget current = situation.current();
        if (current != null) {
            context.setCurrent(
                    design.task(current.task()).index(),
                    context.targets().stream()
                            .filter(target -> target.id().equals(current.target()))
                            .findFirst()
                            .orElse(null));
        }
        return context;
    }

    private static Blackboard filled(Compilation editors, Blackboard board, State state, boolean ofTarget) {
        for (CompiledInput compiled : editors.compiled().inputs()) {
            Input input = editors.design().inputs().get(compiled.index());
            if (compiled.ofTarget() == ofTarget && !input.isTargetKind()) {
                board.set(compiled, InputCompiler.encode(input, state.get(input.stateName())));
            }
        }
        return board;
    }

    private static GoalTarget goalTarget(CompiledDesign design, int task, Blackboard target) {
        return new GoalTarget(design.tasks()[task].name(), target == null ? null : target.id());
    }
}
