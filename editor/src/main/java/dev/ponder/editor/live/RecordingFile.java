package dev.ponder.editor.live;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Reads a recording file into a {@link FrameHistory}, and writes one from it. */
public final class RecordingFile {
    /** A file's total memory is extrapolated only once its first part takes this share of the limit. */
    private static final double MIN_SHARE_TO_EXTRAPOLATE = 0.125;

    private static final Comparator<StoredFrame> ARRIVAL_ORDER =
            Comparator.comparingDouble(it -> it.times().played());

    private RecordingFile() {}

    /**
     * Opens a recording. Throws {@link UnreadableException}, also if it would take over half of Java's memory, or
     * {@link CancellationException}.
     *
     * @param progress told the share that has been read, from 0 to 1
     */
    public static Recording read(Path file, DoubleConsumer progress, BooleanSupplier cancelled) {
        return read(file, progress, cancelled, Runtime.getRuntime().maxMemory() / 2);
    }

    static Recording read(Path file, DoubleConsumer progress, BooleanSupplier cancelled, long maxBytes) {
        long size = file.toFile().length();
        FrameHistoryBuilder historyBuilder = FrameHistoryBuilder.unbounded();
        List<String> faults = RecordingReader.read(file, historyBuilder::take, done -> {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            double share = done / (double) Math.max(done, size);
            long taken = historyBuilder.bytes();
            if (taken > maxBytes * MIN_SHARE_TO_EXTRAPOLATE && taken / share > maxBytes) {
                throw new UnreadableException(
                        file + ": it is too long to open: it would take about " + mebibytes(taken / share)
                                + " of memory, and the limit is " + mebibytes((double) maxBytes)
                                + ", half of what Java may use (-Xmx); ponder replay reads any length");
            }
            progress.accept(share);
        });
        FrameHistory history = historyBuilder.history();
        if (history.tracks().isEmpty()) {
            throw new UnreadableException(
                    file + ": the recording has no frames" + (faults.isEmpty() ? "" : "; " + faults.get(0)));
        }
        Design last = history.frames()
                .filter(StoredFrame::hasDesign)
                .max(ARRIVAL_ORDER)
                .map(StoredFrame::design)
                .orElse(null);
        return new Recording(file, history, faults, last);
    }

    /** Saves the history of one agent, or of all if that is null. The file ends up either complete or untouched. */
    public static void write(Path file, FrameHistory history, @Nullable String onlyAgent) throws IOException {
        List<StoredFrame> frames = history.frames()
                .filter(stored -> onlyAgent == null || onlyAgent.equals(stored.agent()))
                .sorted(ARRIVAL_ORDER)
                .toList();
        if (frames.isEmpty()) {
            throw new IOException("there are no frames to save yet");
        }
        byte[] agents = MessageJson.line(new Message.Agents(history.agents().stream()
                .filter(agent -> onlyAgent == null || onlyAgent.equals(agent.id()))
                .toList()));
        AtomicFile.write(file, out -> {
            StoredFrame before = null;
            for (StoredFrame stored : frames) {
                Design design = stored.design();
                if (before == null || (design == null && before.design() != null)) {
                    out.write(MessageJson.line(Message.Hello.fromGame(history.game(), List.of(), design)));
                    out.write(agents);
                } else if (design != null && !design.equals(before.design())) {
                    out.write(MessageJson.line(new Message.NewDesign(design)));
                }
                out.write(MessageJson.line(stored.frame()));
                before = stored;
            }
        });
    }

    private static String mebibytes(double bytes) {
        return (long) Math.ceil(bytes / (1 << 20)) + " MiB";
    }
}
