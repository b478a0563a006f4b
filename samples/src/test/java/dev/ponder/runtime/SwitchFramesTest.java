package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Row;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import dev.ponder.former.score.Status;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.samples.Attached;
import dev.ponder.samples.Sample;
import dev.ponder.samples.world.World;
import dev.ponder.situation.Pursuit;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** It is in the runtime's package so that it can look over the shoulder of {@code think}. */
@Timeout(120)
class SwitchFramesTest {
    private record Thought(Event<?> change, Map<Pursuit, Double> scores) {}

    private final Queue<Thought> thoughts = new ArrayDeque<>();

    @ParameterizedTest
    @EnumSource
    void theFrameAtAChangeOfGoalScoresExactlyAsThinkDid(Sample sample) throws IOException {
        World<?> world = Attached.worldOf(sample);
        world.brain().audience().attach(new Audience.Observer() {
            @Override
            public void switching(Event<?> change) {
                thoughts.add(new Thought(change, bidsOf(change.agent())));
            }

            @Override
            public void happened(Event<?> event) {}
        });
        Set<String> goals = new HashSet<>();
        try (LiveServer live = LiveServer.start(world.brain(), 0);
                Attached editor = new Attached(live, live::update)) {
            Scorer editors = new Scorer(editor.hello.design());
            editor.send(new Message.Watch(null, 1000, Integer.MAX_VALUE, true));
            for (int i = 0; i < world.brain().agents().size(); i++) {
                editor.next(Frame.class);
            }
            while (world.time() < 45) {
                world.step();
                for (Thought thought = thoughts.poll(); thought != null; thought = thoughts.poll()) {
                    Event<?> change = thought.change();
                    Frame frame = editor.next(Frame.class);
                    // One who has just come in may also be sent its first regular frame.
                    while (frame.events().isEmpty()
                            || !frame.events()
                                    .get(frame.events().size() - 1)
                                    .text()
                                    .equals(change.text())) {
                        frame = editor.next(Frame.class);
                    }
                    assertThat(frame.agent()).isEqualTo(change.agent().id());
                    assertThat(frame.time()).isEqualTo(change.time());
                    assertThat(frame.events())
                            .endsWith(new Frame.Event(
                                    change.time(),
                                    Frame.Event.Kind.SWITCH,
                                    change.task() == null ? "" : change.task(),
                                    change.text()));
                    Map<Pursuit, Double> scored = editors.rank(frame.situation()).rows().stream()
                            .filter(row -> row.status() == Status.OK)
                            .collect(Collectors.toMap(Row::pursuit, Row::score));
                    assertThat(scored).as("%s", change).isEqualTo(thought.scores());
                    goals.add(change.task());
                }
            }
        }
        assertThat(goals).hasSizeGreaterThan(2);
    }

    /** Asks the game's own compiled goals, on the very scene that {@code think} has just chosen from. No JSON is involved. */
    private static Map<Pursuit, Double> bidsOf(Agent<?> agent) {
        Scene scene = agent.senses().scene();
        Map<Pursuit, Double> bids = new HashMap<>();
        for (Goal goal : agent.brain().blueprint().scorer().goalsIn(scene)) {
            List<Facts> targets = goal.isTargeted()
                    ? scene.targets().stream().filter(goal::takes).toList()
                    : Collections.singletonList(null);
            targets.forEach(target ->
                    bids.put(new Pursuit(goal.name(), target == null ? null : target.id()), goal.bid(scene, target)));
        }
        bids.values().removeIf(bid -> bid.isNaN());
        return bids;
    }
}
