package dev.ponder.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Resolver;
import dev.ponder.runtime.Scheduler;
import dev.ponder.runtime.Target;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Saving, thinking on two threads, a forest that all share, and the garbage of a game that listens. */
final class ShippingBenchmark {
    private static final int ROUNDS = 30;

    private ShippingBenchmark() {}

    static List<ReportLine> saving() throws IOException {
        DroneAgents drones = new DroneAgents(10_000, 2);
        drones.brain.agents().forEach(agent -> agent.step(DroneAgents.FRAME_SECONDS));
        Resolver<Object> resolver = new Resolver<>() {
            @Override
            public Object character(String agentId) {
                return drones;
            }

            @Override
            public Object target(@Nullable String agentId, String id, String kind) {
                return drones;
            }
        };
        Durations ponder = new Durations();
        Durations plain = new Durations();
        int size = 0;
        for (int round = -ROUNDS; round < ROUNDS; round++) {
            long start = System.nanoTime();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            drones.brain.save(bytes);
            drones.brain.restore(new ByteArrayInputStream(bytes.toByteArray()), resolver);
            (round < 0 ? new Durations() : ponder).addSince(start);
            size = bytes.size();
            start = System.nanoTime();
            writeAndRead(size);
            (round < 0 ? new Durations() : plain).addSince(start);
        }
        return List.of(ReportLine.ofTimes(
                "save and restore 10,000 agents (" + ReportLine.memory(size) + ")",
                ponder.median(),
                plain.median(),
                3));
    }

    /** Every agent thinks in every frame, among 100 shared trees. */
    static List<ReportLine> threads() {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        List<Brain<Object>> brains = List.of(forest(2000, 100), forest(2000, 100));
        List<Scheduler> schedulers = IntStream.range(0, 2)
                .mapToObj(i -> Scheduler.byCount(brains.get(i), 2000, 1).onThreads(pool, i + 1))
                .toList();
        List<Durations> frames = List.of(new Durations(), new Durations());
        for (int round = -5 * ROUNDS; round < 5 * ROUNDS; round++) {
            for (int i = 0; i < 2; i++) {
                long start = System.nanoTime();
                schedulers.get(i).update(0.1);
                (round < 0 ? new Durations() : frames.get(i)).addSince(start);
            }
        }
        pool.shutdown();
        if (!doings(brains.get(0)).equals(doings(brains.get(1)))) {
            throw new IllegalStateException("one thread and two have chosen differently");
        }
        double gain = frames.get(0).median() / frames.get(1).median();
        return List.of(ReportLine.of(
                        "2,000 thinks on one thread, beside two",
                        ReportLine.time(frames.get(0).median()))
                .beside(ReportLine.time(frames.get(1).median()), gain)
                .reaching("1.7x", gain >= 1.7));
    }

    static List<ReportLine> sharedMemory() {
        long before = usedHeap();
        Brain<Object> brain = forest(500, 2000);
        brain.agents().forEach(Agent::think);
        long used = usedHeap() - before;
        return List.of(ReportLine.of(
                        "memory for " + brain.agents().size() + " agents and 2,000 shared trees",
                        ReportLine.memory(used))
                .reaching("23.9 MB", used < 23_900_000));
    }

    static List<ReportLine> listening() {
        long[] events = {0};
        Brain<Object> quiet = forest(200, 100);
        Brain<Object> heard = forest(200, 100).listen(event -> events[0]++);
        long withoutListener = garbage(Scheduler.byCount(quiet, 20, 1).idleFirst(), () -> {});
        long bytes = garbage(Scheduler.byCount(heard, 20, 1).idleFirst(), () -> events[0] = 0);
        return List.of(
                ReportLine.of("garbage in 1,000 frames that take up and end goals", withoutListener + " bytes")
                        .reaching("0 bytes", withoutListener == 0),
                ReportLine.of("  with a listener, for each event", bytes / events[0] + " bytes"));
    }

    private static long garbage(Scheduler scheduler, Runnable warm) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = 0;
        for (int frame = -3000; frame < 1000; frame++) {
            if (frame == 0) {
                warm.run();
                before = threads.getCurrentThreadAllocatedBytes();
            }
            scheduler.update(0.1);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static Brain<Object> forest(int agents, int trees) {
        Brain<Object> brain = Brain.parse("""
        {"format": 2, "kinds": [{"name": "tree", "capacity": 40}],
         "inputs": [{"name": "position", "type": "vector", "size": 2}, {"name": "target.position", "type": "vector", "size": 2},
           {"name": "target.size", "type": "number"}, {"name": "target.distance", "type": "number", "formula": "distance(position, target.position)"}],
         "tasks": [{"name": "Chop", "targets": "tree", "claim": true, "cooldown": 0.3, "score": {"of": [
             {"input": "target.size"}, {"input": "target.distance", "curve": {"type": "decay", "halfLife": 0.2}}]}},
           {"name": "Rest", "weight": 0.001, "score": {}}]}
        """);
        brain.action("Chop", run -> run.elapsed() < 2 ? Outcome.RUNNING : Outcome.SUCCESS)
                .action("Rest", run -> Outcome.RUNNING);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < trees; i++) {
            Target tree = brain.addTarget("tree " + i, "tree", i);
            tree.set(brain.vector("target.position"), random.nextDouble(), random.nextDouble());
            tree.set(brain.number("target.size"), random.nextDouble(0.8, 1));
        }
        for (int i = 0; i < agents; i++) {
            brain.spawn("worker " + i, i).set(brain.vector("position"), random.nextDouble(), random.nextDouble());
        }
        return brain;
    }

    private static List<String> doings(Brain<?> brain) {
        return brain.agents().stream()
                .map(agent -> agent.currentGoal() + " " + agent.currentTarget())
                .toList();
    }

    private static void writeAndRead(int size) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (int i = 0; i < size / 12; i++) {
            out.writeInt(i);
            out.writeDouble(i);
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        for (int i = 0; i < size / 12; i++) {
            if (in.readInt() != in.readDouble()) {
                throw new IllegalStateException("the baseline has read something else");
            }
        }
    }

    private static long usedHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
