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
 * Writes the game's lines to a file as they come. The file is not touched until the first frame. Any thread may call
 * any method, and only {@link #close} waits for the disk.
 */
public final class Recorder implements Closeable {
    private final Path file;
    private final @Nullable String onlyAgent;
    private final Consumer<String> failed;
    private final AtomicBoolean broken = new AtomicBoolean();

    /** The latest line of each kind that a reader needs before the first frame. */
    private final Map<Class<?>, byte[]> opening = new LinkedHashMap<>();

    private @Nullable BackgroundWriter spool;
    private boolean closed;
    private long frames;
    private double lastTime;
    private long lastTimeCame;

    /**
     * Starts to record.
     *
     * @param atStart what the game has already said of itself
     * @param onlyAgent whose frames to keep; null for everyone's
     * @param failed told once, on any thread, why recording has stopped; at once if the file plainly cannot be written
     */
    public Recorder(Path file, LiveSnapshot atStart, @Nullable String onlyAgent, Consumer<String> failed) {
        this.file = file;
        this.onlyAgent = onlyAgent;
        this.failed = failed;
        if (!atStart.game().isEmpty() || atStart.design() != null) {
            Message hello = Message.Hello.fromGame(atStart.game(), atStart.can(), atStart.design());
            opening.put(Message.Hello.class, MessageJson.line(hello));
        }
        if (!atStart.agents().isEmpty()) {
            opening.put(Message.Agents.class, MessageJson.line(new Message.Agents(atStart.agents())));
        }
        String obstacle = obstacle(file);
        if (obstacle != null) {
            fail(obstacle);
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
        } else if (spool != null) {
            spool.add(oneLine(line));
        } else if (message instanceof Message.Hello
                || message instanceof Message.Agents
                || message instanceof Message.NewDesign) {
            if (message instanceof Message.Hello) {
                opening.clear();
            }
            opening.put(message.getClass(), oneLine(line));
        }
    }

    /** Returns how many frames have been recorded. */
    public synchronized long frames() {
        return frames;
    }

    /** Returns when the file is whole. */
    @Override
    public void close() {
        BackgroundWriter open;
        synchronized (this) {
            open = closed ? null : spool;
            closed = true;
        }
        if (open != null) {
            open.finish();
        }
    }

    private void write(byte[] line, Frame frame) {
        long now = System.nanoTime();
        if (spool == null) {
            spool = new BackgroundWriter(file, this::fail);
            opening.values().forEach(spool::add);
            opening.clear();
            lastTimeCame = now;
        }
        Double time = frame.time();
        if (time == null) {
            spool.add(withTime(line, lastTime + TimeUnit.NANOSECONDS.toMillis(now - lastTimeCame) / 1000.0));
        } else {
            lastTime = time;
            lastTimeCame = now;
            spool.add(oneLine(line));
        }
        frames++;
    }

    private void fail(String cause) {
        if (!broken.getAndSet(true)) {
            failed.accept(file + ": the recording cannot be written: " + cause);
        }
    }

    private static @Nullable String obstacle(Path file) {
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
        JsonValue useless = node.fields().written("time");
        return laidOut(((ObjectNode) node.json()).put(useless == null ? "time" : useless.key(), time));
    }

    private static byte[] laidOut(JsonNode message) {
        return (JsonLayout.line(message) + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
