package dev.ponder.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** A JMH profiler for a call's allocations and CPU time. Unlike wall-clock time, CPU time leaves out other programs. */
public final class ThreadCosts implements InternalProfiler {
    static final String TIME = "processor.time";
    static final String GARBAGE = "garbage";
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private long nanosBefore;
    private long bytesBefore;

    @Override
    public String getDescription() {
        return "Processor time and garbage of the benchmark's thread";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        nanosBefore = ofWorkers(THREADS::getThreadCpuTime);
        bytesBefore = ofWorkers(THREADS::getThreadAllocatedBytes);
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        double calls = (double) result.getMetadata().getAllOps();
        long nanos = ofWorkers(THREADS::getThreadCpuTime) - nanosBefore;
        long bytes = ofWorkers(THREADS::getThreadAllocatedBytes) - bytesBefore;
        if (nanos <= 0) {
            throw new IllegalStateException("the benchmark's thread was not found");
        }
        return List.of(
                new ScalarResult(TIME, nanos / calls / 1e3, "us/op", AggregationPolicy.AVG),
                new ScalarResult(GARBAGE, bytes / calls, "B/op", AggregationPolicy.AVG));
    }

    private static long ofWorkers(LongUnaryOperator counter) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().contains("jmh-worker"))
                .mapToLong(Thread::getId)
                .map(counter)
                .sum();
    }
}
