package dev.ponder.editor.live;

import dev.ponder.file.JsonFields;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageSplitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Streams a recording in bounded memory, and passes its messages to a receiver in order. */
public final class RecordingReader {
    private static final int CHUNK = 1 << 18;
    private static final int MAX_BAD_LINES_AT_START = 1000;
    private static final List<String> KEYS_OF_MESSAGES =
            List.of("type", "agent", "time", "state", "targets", "current", "profile", "cooling", "plan", "events");

    private static final Pattern START_OF_ARRAY = Pattern.compile("\\[\\s*+(\\{|\\z)");

    private record RawMessage(long line, ByteBuffer bytes) {}

    private final Path file;
    private final Consumer<Message> receiver;
    private final MessageSplitter splitter = new MessageSplitter(this::collect);
    private final List<RawMessage> batch = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private long line = 1;

    /** The line on which the message that is being read began; 0 between messages. */
    private long startLine;

    private byte previous;
    private boolean recognised;
    private long badLines;
    private String firstBad = "";

    private RecordingReader(Path file, Consumer<Message> receiver) {
        this.file = file;
        this.receiver = receiver;
    }

    /**
     * Returns a few sentences on what was left out. Throws {@link UnreadableException} if the file is no recording.
     *
     * @param progress told now and then how many bytes have been read; it may throw to stop the reading
     */
    public static List<String> read(Path file, Consumer<Message> receiver, LongConsumer progress) {
        RecordingReader reader = new RecordingReader(file, receiver);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] chunk = new byte[CHUNK];
            long done = 0;
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                reader.split(chunk, count);
                reader.parseBatch();
                done += count;
                progress.accept(done);
            }
        } catch (IOException e) {
            throw UnreadableException.of(file.toString(), e);
        }
        return reader.finish();
    }

    /** Feeds one byte at a time, to know the line on which each message begins. */
    private void split(byte[] chunk, int count) {
        byte[] one = new byte[1];
        for (int i = 0; i < count; i++) {
            byte next = chunk[i];
            if (next == 0 && !recognised) {
                parseBatch();
                if (!recognised) {
                    throw notARecording(
                            "it is not text in UTF-8; unpack it if it is an archive, or save it again as UTF-8");
                }
            }
            one[0] = next;
            try {
                splitter.feed(one, 1);
            } catch (UnreadableException e) {
                throw new UnreadableException(file + ", line " + line + ": " + e.getMessage(), e);
            }
            if (next == '\r' || (next == '\n' && previous != '\r')) {
                line++;
            } else if (startLine == 0 && next > ' ' && next != '}') {
                startLine = line;
            }
            previous = next;
        }
    }

    private void collect(byte[] raw) {
        batch.add(new RawMessage(startLine == 0 ? line : startLine, ByteBuffer.wrap(raw)));
        startLine = 0;
    }

    private void parseBatch() {
        List<ReceivedMessage> parsed = batch.parallelStream()
                .map(raw -> ReceivedMessage.of(raw.bytes().array()))
                .toList();
        IntStream.range(0, parsed.size()).forEach(i -> take(batch.get(i), parsed.get(i)));
        batch.clear();
    }

    private void take(RawMessage raw, ReceivedMessage received) {
        Message message = received.message();
        long at = raw.line();

        if (message == null) {
            if (received.fault() != null) {
                skip(raw, received.fault());
            }
            return;
        }
        if (!recognised && message instanceof Frame && !isFrame(raw)) {
            skip(raw, "it is not a message of the live link");
            return;
        }
        if (message instanceof Message.Hello hello && hello.protocol() != Message.PROTOCOL) {
            throw new UnreadableException(file + ", line " + at + ": the game spoke protocol " + hello.protocol()
                    + ", where this Ponder speaks " + Message.PROTOCOL);
        }
        if (received.fault() != null && faults.isEmpty()) {
            faults.add("the game's design on line " + at + " cannot be read: " + received.fault());
        }
        recognised = true;
        receiver.accept(message);
    }

    /** Any JSON object parses as a frame, so the first is checked for the keys of a real one. */
    private boolean isFrame(RawMessage raw) {
        JsonValue node = new JsonText("message", raw.bytes().array()).value();
        JsonFields fields = node.fields();
        if (fields.written("state") != null) {
            return true;
        }
        if (fields.written("ranking") != null) {
            throw notARecording("it holds rankings, as --json prints them; ponder watch --record makes a recording");
        }
        if (fields.written("tasks") != null || fields.written("format") != null) {
            throw notARecording("it is a design");
        }
        return node.isEmptyTable() || KEYS_OF_MESSAGES.stream().anyMatch(key -> fields.written(key) != null);
    }

    private void skip(RawMessage raw, String fault) {
        if (!recognised
                && START_OF_ARRAY
                        .matcher(new String(raw.bytes().array(), StandardCharsets.UTF_8))
                        .lookingAt()) {
            throw notARecording(
                    "it is a JSON array; write one object a line, with no brackets around them or commas between");
        }

        if (badLines++ == 0) {
            firstBad = "line " + raw.line() + ": " + fault;
        }
        if (!recognised && badLines > MAX_BAD_LINES_AT_START) {
            throw notARecording(firstBad);
        }
    }

    private List<String> finish() {
        long badBeforeTheEnd = badLines;
        splitter.finish();
        parseBatch();
        if (!recognised) {
            throw notARecording(
                    badLines > 0
                            ? firstBad
                            : line == 1 && previous != '}' ? "it is empty" : "it has no message of the live link");
        }
        boolean cut = badLines > badBeforeTheEnd;
        long skipped = cut ? badLines - 1 : badLines;
        if (skipped > 0) {
            faults.add((skipped == 1 ? "1 bad line was skipped, " : skipped + " bad lines were skipped; the first is ")
                    + firstBad);
        }
        if (cut) {
            faults.add("the last line is cut short, and was left out");
        }
        return List.copyOf(faults);
    }

    private UnreadableException notARecording(String cause) {
        return new UnreadableException(file + ": it is not a recording: " + cause);
    }
}
