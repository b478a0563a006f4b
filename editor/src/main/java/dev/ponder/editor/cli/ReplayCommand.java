package dev.ponder.editor.cli;

import dev.ponder.design.Design;
import dev.ponder.design.SituationCheck;
import dev.ponder.editor.analysis.ReplayComparator;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.RecordingReader;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.situation.Situation;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder replay}: ranks each frame of a recording with a design, and reports where the winner changes. */
@Command(name = "replay", description = "Find the frames of a recording that a design decides differently.")
final class ReplayCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "DESIGN", description = "The design file to try.")
    Path design;

    @Parameters(index = "1", paramLabel = "RECORDING", description = "A recording (.jsonl).")
    Path recording;

    @Option(names = "--json", description = "Print every difference, as one line of JSON.")
    boolean json;

    private @Nullable Design recordedDesign;
    private long frames;
    private long framesWithNoDesign;

    @Override
    int run(Terminal terminal) {
        WarningPrinter warnings = new WarningPrinter(terminal);
        Scorer scorer = warnings.compile(design);
        ReplayComparator comparator = new ReplayComparator(scorer);
        ReplayReport report = json ? new ReplayJson(terminal) : new ReplayTable(terminal);
        List<String> faults = RecordingReader.read(
                recording,
                message -> {
                    if (message instanceof Message.Hello hello) {
                        recordedDesign = hello.design();
                    } else if (message instanceof Message.NewDesign changed) {
                        recordedDesign = changed.design();
                    } else if (message instanceof Frame frame) {
                        frames++;
                        framesWithNoDesign += recordedDesign == null ? 1 : 0;
                        Situation situation = frame.situation();
                        if (!warnings.isFull()) {
                            SituationCheck.of(scorer.catalog(), situation)
                                    .forEach(problem -> warnings.add(
                                            () -> recording + ": " + FrameText.title(frame), problem.message()));
                        }
                        if (frame.forced()) {
                            // Any design would have had that goal.
                            report.add(frame, situation.current(), situation.current());
                        } else {
                            report.add(frame, comparator.was(situation, recordedDesign), comparator.now(situation));
                        }
                    }
                },
                done -> {});
        faults.forEach(fault -> terminal.warn(recording + ": " + fault));
        report.finish(frames, framesWithNoDesign);
        return Main.DONE;
    }
}
