package dev.ponder.runtime;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A small game, which a test loads with nothing but the JDK and Ponder beside it. It returns all that happened. */
public final class ProgramGame implements Function<byte[], List<String>> {
    @Override
    public List<String> apply(byte[] program) {
        List<String> log = new ArrayList<>();
        try {
            Brain<String> brain = Brain.load("game", new ByteArrayInputStream(program));
            brain.listen(event -> log.add(event.toString()));
            brain.predicate("dark", fox -> true).action("Fly", run -> Outcome.RUNNING);
            Handle<Double> depth = brain.number("depth");
            brain.action("Dig", run -> {
                run.agent().set(depth, run.arg("by", 0));
                return Outcome.SUCCESS;
            });
            brain.actionPerRun(
                    "Eat",
                    () -> run -> run.target(String.class).equals("hen") ? Outcome.SUCCESS : run.fail("it is no hen"));
            brain.spawn("fox", "fox").addTarget("h", "hen", "hen");
            Scheduler scheduler = Scheduler.byTime(brain, Duration.ofDays(1));
            scheduler.update(0.5);
            brain.swap("again", new ByteArrayInputStream(program));
            scheduler.update(0.5);
            brain.swap(Path.of("no such program"));
        } catch (DesignException e) {
            log.addAll(e.errors());
        }
        return log;
    }
}
