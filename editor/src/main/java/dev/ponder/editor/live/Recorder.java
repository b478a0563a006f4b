package dev.ponder.editor.live;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.io.Closeable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records a game's messages to a file as they come. The file is not touched until the first frame. It is thread-safe, and
 * only {@link #close} waits for the disk.
 */
public final class Recorder implements Closeable {
    private final Path file;
    private final @Nullable String onlyAgent;
    private final Consumer<String> failed;
    private final AtomicBoolean broken = new AtomicBoolean();

    /** The latest line of each kind that a reader needs before the first frame. */
    private final Map<Class<?>, byte[]> header = new LinkedHashMap<>();

    private @Nullable BackgroundWriter writer;
    private boolean closed;
    private long frames;
    private double lastTime;
    private long lastTimeCame;

    /**
     * Starts to record.
     *
     * @param atStart supplies the hello and agent list that came before recording began
     * @param onlyAgent whose frames to keep; null for everyone's
     * @param failed told once, on any thread, why recording has stopped; at once if the file clearly cannot be written
     */
    public Recorder(Path file, LiveSnapshot atStart, @Nullable String onlyAgent, Consumer<String> failed) {
        this.file = file;
        this.onlyAgent = onlyAgent;
        this.failed = failed;
        if (!atStart.game().isEmpty() || atStart.design() != null) {
            Message hello = Message.Hello.fromGame(atStart.game(), atStart.can(), atStart.design());
            header.put(Message.Hello.class, MessageJson.line(hello));
        }
        if (!atStart.agents().isEmpty()) {
            header.put(Message.Agents.class, MessageJson.line(new Message.Agents(atStart.agents())));
        }
        String whyUnwritable = whyUnwritable(file);
        if (whyUnwritable != null) {
            fail(whyUnwritable);
        }
    }

    /** Takes a message, and the bytes that it came as. */
    public synchronized void received(byte[] line, Message message) {
        if (closed || broken.get()) {
            return;
        }
        if (message instanceof Frame frame) {
            if (onlyAgent == null || onlyAgent.equals(frame.agent())) {
                write(line, frame);
            }
        } else if (writer != null) {
            writer.add(oneLine(line));
        } else if (message instanceof Message.Hello
                || message instanceof Message.Agents
                || message instanceof Message.NewDesign) {
            if (message instanceof Message.Hello) {
                header.clear();
            }
            header.put(message.getClass(), oneLine(line));
        }
    }

    /** Returns how many frames have been recorded. */
    public synchronized long frames() {
        return frames;
    }

    /** Returns once everything is written. */
    @Override
    public void close() {
        BackgroundWriter open;
        synchronized (this) {
            open = closed ? null : writer;
            closed = true;
        }
        if (open != null) {
            open.finish();
        }
    }

    private void write(byte[] line, Frame frame) {
        long now = System.nanoTime();
        if (writer == null) {
            writer = new BackgroundWriter(file, this::fail);
            header.values().forEach(writer::add);
            header.clear();
            lastTimeCame = now;
        }
        Double time = frame.time();
        if (time == null) {
            writer.add(withTime(line, lastTime + TimeUnit.NANOSECONDS.toMillis(now - lastTimeCame) / 1000.0));
        } else {
            lastTime = time;
            lastTimeCame = now;
            writer.add(oneLine(line));
        }
        frames++;
    }

    private void fail(String cause) {
        if (!broken.getAndSet(true)) {
            failed.accept(file + ": the recording cannot be written: " + cause);
        }
    }

    private static @Nullable String whyUnwritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            return "it is a folder";
        }
        if (Files.exists(file)) {
            return Files.isWritable(file) ? null : "the file is read-only";
        }
        if (!Files.isDirectory(folder)) {
            return "there is no such folder";
        }
        return Files.isWritable(folder) ? null : "permission is denied";
    }

    private static byte[] oneLine(byte[] message) {
        for (byte next : message) {
            if (next == '\n' || next == '\r') {
                return laidOut(new JsonText("message", message).value().json());
            }
        }
        byte[] line = Arrays.copyOf(message, message.length + 1);
        line[message.length] = '\n';
        return line;
    }

    /** Keeps the keys that this version does not know, and replaces a time that is null or no finite number. */
    private static byte[] withTime(byte[] frame, double time) {
        JsonValue node = new JsonText("message", frame).value();
        JsonValue invalid = node.fields().written("time");
        return laidOut(((ObjectNode) node.json()).put(invalid == null ? "time" : invalid.key(), time));
    }

    private static byte[] laidOut(JsonNode message) {
        return (JsonLayout.line(message) + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
