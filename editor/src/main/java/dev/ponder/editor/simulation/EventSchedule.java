package dev.ponder.editor.simulation;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.TargetCore;
import dev.ponder.design.SimulationEvent;
import dev.ponder.program.CompiledEffect;
import dev.ponder.score.Blackboard;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The events of one run that are still to happen, in the order of their times and then as they are written. */
final class EventSchedule {
    /** An event, compiled. */
    record Event(SimulationEvent written, List<TargetSetup> add, List<CompiledEffect> effects) {}

    private record Occurrence(int event, long repeat, double time) {}

    private final List<Event> events;
    private final Queue<Occurrence> waiting =
            new PriorityQueue<>(Comparator.comparingDouble(Occurrence::time).thenComparingInt(Occurrence::event));

    EventSchedule(List<Event> events) {
        this.events = events;
        IntStream.range(0, events.size())
                .forEach(i ->
                        waiting.add(new Occurrence(i, 0, events.get(i).written().at())));
    }

    void playUntil(double time, AgentCore agent, InputWriter writer) {
        while (!waiting.isEmpty() && waiting.element().time() <= time) {
            Occurrence due = waiting.remove();
            Event event = events.get(due.event());
            play(event, agent, writer);
            Double every = event.written().every();
            if (every != null && every > 0) {
                waiting.add(new Occurrence(
                        due.event(), due.repeat() + 1, event.written().at() + every * (due.repeat() + 1)));
            }
        }
    }

    private static void play(Event event, AgentCore agent, InputWriter writer) {
        String id = event.written().target();
        // Its effects may read a target that it removes.
        TargetCore before = id == null ? null : agent.perception.targets.find(id);
        event.written().remove().stream()
                .flatMap(removed -> Stream.ofNullable(agent.perception.targets.find(removed)))
                .forEach(agent.perception::remove);
        event.add().forEach(target -> target.addTo(agent, writer));
        TargetCore after = id == null ? null : agent.perception.targets.find(id);
        Blackboard target = after != null ? after.board() : before != null ? before.board() : null;
        writer.apply(event.effects(), agent.board(), target, target);
    }
}
