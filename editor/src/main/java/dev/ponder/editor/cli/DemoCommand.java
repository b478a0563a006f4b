package dev.ponder.editor.cli;

import dev.ponder.samples.Sample;
import dev.ponder.samples.SampleException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code ponder demo}: starts a sample world and opens the editor attached to it. */
@Command(name = "demo", description = "Start a sample world, and open the editor attached to it.")
final class DemoCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "WORLD",
            arity = "0..1",
            completionCandidates = SampleCommand.Worlds.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    String world = Sample.LIBRARY.worldName();

    @Override
    public Integer call() {
        try {
            Sample sample = Sample.named(world);
            return WindowLauncher.run(editor -> editor.runSample(sample));
        } catch (SampleException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }
}
