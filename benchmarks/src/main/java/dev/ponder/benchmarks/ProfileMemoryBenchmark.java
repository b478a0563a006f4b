package dev.ponder.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.ponder.compile.Compilation;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Task;
import dev.ponder.editor.disk.ProgramWriter;
import dev.ponder.program.CurveType;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Outcome;
import java.io.ByteArrayInputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Measures the memory that profiles add to a loaded program, when each overrides one curve of 200 goals. */
final class ProfileMemoryBenchmark {
    private static final int GOALS = 200;
    private static final int PROFILES = 50;
    private static final int COPIES = 100;

    private ProfileMemoryBenchmark() {}

    static List<ReportLine> figures() {
        Design plain = new TwinDesign(GOALS, true).design();
        Design varied = plain.withProfiles(
                IntStream.range(0, PROFILES).mapToObj(i -> profile(plain, i)).toList());
        double design = retainedBytes(plain, false);
        return List.of(
                line("memory for 50 profiles, beside the design's own", retainedBytes(varied, false) - design, design),
                line("the same, once an agent has had each", retainedBytes(varied, true) - design, design));
    }

    private static ReportLine line(String what, double added, double design) {
        return ReportLine.of(what, Math.round(added / 1024) + " KiB")
                .beside(Math.round(design / 1024) + " KiB", added / design);
    }

    private static Profile profile(Design design, int number) {
        Task goal = design.tasks().get(number);
        List<String> labels = requireNonNull(goal.score()).members().stream()
                .map(Member::label)
                .toList();
        String unique = labels.stream()
                .filter(label -> Collections.frequency(labels, label) == 1)
                .findFirst()
                .orElseThrow();
        return new Profile("P" + number)
                .withOverrides(List.of(ProfileOverride.NONE
                        .withTask(goal.name())
                        .withMember(List.of(unique))
                        .withCurve(new Curve(Parametric.of(CurveType.LINEAR, 0, number + 1)))));
    }

    private static double retainedBytes(Design design, boolean used) {
        byte[] program = ProgramWriter.write(Compilation.of(design).program(true));
        List<Brain<String>> brains = new ArrayList<>();
        long before = heapAfterCollection();
        while (brains.size() < COPIES) {
            Brain<String> brain = Brain.load("the program", new ByteArrayInputStream(program));
            brain.goals().forEach(goal -> brain.action(goal, run -> Outcome.RUNNING));
            brain.profiles().stream()
                    .filter(profile -> used)
                    .forEach(profile -> brain.spawn("a", "", profile).despawn());
            brains.add(brain);
        }
        return (double) (heapAfterCollection() - before) / brains.size();
    }

    private static long heapAfterCollection() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
