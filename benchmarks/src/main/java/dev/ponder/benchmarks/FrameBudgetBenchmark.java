package dev.ponder.benchmarks;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Scheduler;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;

/**
 * The worst of 3,000 updates with a budget of 1 ms, after as many to warm up, with more to think about than the budget allows. It goes by
 * the thread's processor time, which leaves out what other programs take.
 */
final class FrameBudgetBenchmark {
    private static final Duration BUDGET = Duration.ofMillis(1);
    private static final int FRAMES = 3000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private FrameBudgetBenchmark() {}

    static List<ReportLine> figures() {
        return List.of(
                figure("the workshop", PlanningDesigns.workshop(), 4),
                figure("200 goals with no plan", PlanningDesigns.goalsWithNoPlan(200), 100));
    }

    private static ReportLine figure(String what, String design, int agents) {
        // A goal that is taken up fails at once, and is planned again after its retry.
        Brain<Object> brain = Brain.parse(design).action("Work", run -> Outcome.FAILURE);
        Handle<Double> gold = brain.number("gold");
        for (int i = 0; i < agents; i++) {
            brain.spawn("n" + i, what).set(brain.flag("keen"), true);
        }
        Scheduler scheduler = Scheduler.byTime(brain, BUDGET);
        long worst = 0;
        for (int frame = -FRAMES; frame < FRAMES; frame++) {
            Agent<Object> agent = brain.agents().get(Math.floorMod(frame, agents));
            agent.set(gold, Math.floorMod(frame, 7) / 10.0);
            long began = THREADS.getCurrentThreadCpuTime();
            scheduler.update(1);
            worst = frame < 0 ? 0 : Math.max(worst, THREADS.getCurrentThreadCpuTime() - began);
        }
        return ReportLine.ofTimes(
                "the worst update on " + what + ", beside its budget", worst / 1e9, BUDGET.toNanos() / 1e9, 1.5);
    }
}
