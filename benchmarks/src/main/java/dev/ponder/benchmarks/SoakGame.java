package dev.ponder.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.LiveServer;
import dev.ponder.runtime.Outcome;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * The synthetic game for {@link SoakBenchmark}. It prints its port once it is running, and ends with its parent
 * process.
 */
public final class SoakGame {
    static final int AGENTS = 500;
    static final int INPUTS = 250;
    static final int FRAMES_PER_SECOND = 60;
    private static final int GOALS = 25;
    private static final int FRAMES_PER_THINK = 15;
    private static final int FRAMES_TO_START = 3 * FRAMES_PER_SECOND;

    private SoakGame() {}

    public static void main(String[] args) throws IOException {
        Brain<Integer> brain = Brain.parse(design());
        brain.action("Work", run -> Outcome.RUNNING);
        List<Handle<Double>> inputs = IntStream.range(0, INPUTS)
                .mapToObj(i -> brain.number("input" + i))
                .toList();
        List<Agent<Integer>> agents = IntStream.range(0, AGENTS)
                .mapToObj(i -> brain.spawn("agent-" + i, i))
                .toList();
        ProcessHandle parent = ProcessHandle.current().parent().orElseThrow();
        try (LiveServer server = LiveServer.start(brain, 0)) {
            long start = System.nanoTime();
            for (int frame = 0; parent.isAlive(); frame++) {
                if (frame == FRAMES_TO_START) {
                    System.out.println(server.address().getPort());
                }
                for (Agent<Integer> agent : agents) {
                    boolean thinks = (frame + agent.self()) % FRAMES_PER_THINK == 0;
                    for (int i = 0; i < INPUTS && (thinks || agent.self() == 0); i++) {
                        agent.set(inputs.get(i), value(agent.self(), i, agent.time()));
                    }
                    if (thinks) {
                        agent.think();
                    }
                    agent.step(1.0 / FRAMES_PER_SECOND);
                }
                server.update();
                LockSupport.parkNanos(
                        start + TimeUnit.SECONDS.toNanos(frame + 1L) / FRAMES_PER_SECOND - System.nanoTime());
            }
        }
    }

    /** Writes one agent's frames, with a change of goal every few seconds. */
    static void record(Path file, int frames) throws IOException {

        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            out.write(MessageJson.line(Message.Hello.fromGame("Soak", List.of(), parsedDesign())));
            int framesPerGoal = 4 * FRAMES_PER_SECOND;
            for (int frame = 0; frame < frames; frame++) {
                double time = (double) frame / FRAMES_PER_SECOND;
                Map<String, Value> values = new LinkedHashMap<>();
                for (int i = 0; i < INPUTS; i++) {
                    values.put("input" + i, new Value.Scalar(value(0, i, time)));
                }
                String goal = "Goal " + frame / framesPerGoal % GOALS;
                out.write(MessageJson.line(new Frame(
                        "agent-0",
                        time,
                        Situation.DEFAULTS.withState(new State(values)).withCurrent(new GoalTarget(goal, null)),
                        List.of(),
                        null,
                        frame % framesPerGoal == 0
                                ? List.of(new Frame.Event(time, Frame.Event.Kind.SWITCH, goal, "its turn"))
                                : List.of())));
            }
        }
    }

    /** Returns a wave from 0 to 100 that differs in every frame, and from every other. */
    private static double value(int agent, int input, double time) {
        double phase = time / (20 + input % 37) + 0.618 * input + 0.173 * agent;
        return Math.rint(20_000 * Math.abs(phase % 1 - 0.5)) / 100;
    }

    static Design parsedDesign() {
        return DesignJson.read(new JsonText("soak", design()).value());
    }

    /** Every input is read by one goal. */
    private static String design() {
        String inputs = IntStream.range(0, INPUTS)
                .mapToObj("{'name': 'input%d', 'type': 'number', 'max': 100}"::formatted)
                .collect(joining(","));
        String goals = IntStream.range(0, GOALS)
                .mapToObj(goal ->
                        "{'name': 'Goal %d', 'action': 'Work', 'momentum': 0.1, 'score': {'combine': 'mean', 'of': [%s]}}"
                                .formatted(
                                        goal,
                                        IntStream.iterate(goal, i -> i < INPUTS, i -> i + GOALS)
                                                .mapToObj(
                                                        "{'name': 'Wave %1$d', 'input': 'input%1$d', 'curve': {'type': 'linear', 'from': 0, 'to': 100}}"
                                                                ::formatted)
                                                .collect(joining(","))))
                .collect(joining(","));
        return "{'format': 1, 'name': 'Soak', 'inputs': [%s], 'tasks': [%s]}"
                .formatted(inputs, goals)
                .replace('\'', '"');
    }
}
