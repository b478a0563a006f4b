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
import org.jspecify.annotations.Nullable;

/** Goes through a recording once, in bounded memory, and hands on its messages in order. */
public final class RecordingReader {
    private static final int CHUNK = 1 << 18;
    private static final int MAX_BAD_LINES_AT_START = 1000;
    private static final List<String> KEYS_OF_MESSAGES =
            List.of("type", "agent", "time", "state", "targets", "current", "profile", "cooling", "plan", "events");

    private static final Pattern START_OF_ARRAY = Pattern.compile("\\[\\s*+(\\{|\\z)");

    private record Piece(long line, ByteBuffer bytes) {}

    /** What a piece turned out to be. It has no message if it is bad or of a type that this version does not know. */
    private record Reading(
            Piece piece,
            @Nullable Message message,
            @Nullable String fault) {}

    private final Path file;
    private final Consumer<Message> receiver;
    private final MessageSplitter splitter = new MessageSplitter(this::collect);
    private final List<Piece> pieces = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private long line = 1;

    /** The line on which the piece that is being read began; 0 between pieces. */
    private long pieceLine;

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
                reader.readPieces();
                done += count;
                progress.accept(done);
            }
        } catch (IOException e) {
            throw UnreadableException.of(file.toString(), e);
        }
        return reader.finish();
    }

    /** Goes byte by byte, to know the line on which each piece begins. */
    private void split(byte[] chunk, int count) {
        byte[] one = new byte[1];
        for (int i = 0; i < count; i++) {
            byte next = chunk[i];
            if (next == 0 && !recognised) {
                readPieces();
                if (!recognised) {
                    throw noRecording(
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
            } else if (pieceLine == 0 && next > ' ' && next != '}') {
                pieceLine = line;
            }
            previous = next;
        }
    }

    private void collect(byte[] piece) {
        pieces.add(new Piece(pieceLine == 0 ? line : pieceLine, ByteBuffer.wrap(piece)));
        pieceLine = 0;
    }

    private void readPieces() {
        pieces.parallelStream().map(RecordingReader::parse).toList().forEach(this::take);
        pieces.clear();
    }

    private static Reading parse(Piece piece) {
        byte[] bytes = piece.bytes().array();
        if (bytes[0] != '{') {
            return new Reading(piece, null, "it is not a JSON object");
        }
        ReceivedMessage received = ReceivedMessage.of(bytes);
        return new Reading(piece, received.message(), received.fault());
    }

    private void take(Reading reading) {
        Message message = reading.message();
        long at = reading.piece().line();

        if (message == null) {
            if (reading.fault() != null) {
                skip(reading);
            }
            return;
        }
        if (!recognised && message instanceof Frame && !isFrame(reading.piece())) {
            skip(new Reading(reading.piece(), null, "it is not a message of the live link"));
            return;
        }
        if (message instanceof Message.Hello hello && hello.protocol() != Message.PROTOCOL) {
            throw new UnreadableException(file + ", line " + at + ": the game spoke protocol " + hello.protocol()
                    + ", where this Ponder speaks " + Message.PROTOCOL);
        }
        if (reading.fault() != null && faults.isEmpty()) {
            faults.add("the game's design on line " + at + " cannot be read: " + reading.fault());
        }
        recognised = true;
        receiver.accept(message);
    }

    /** Any JSON object reads as a frame, so the first is looked at more closely. */
    private boolean isFrame(Piece piece) {
        JsonValue node = new JsonText("message", piece.bytes().array()).value();
        JsonFields fields = node.fields();
        if (fields.written("state") != null) {
            return true;
        }
        if (fields.written("ranking") != null) {
            throw noRecording("it holds rankings, as --json prints them; ponder watch --record makes a recording");
        }
        if (fields.written("tasks") != null || fields.written("format") != null) {
            throw noRecording("it is a design");
        }
        return node.isEmptyTable() || KEYS_OF_MESSAGES.stream().anyMatch(key -> fields.written(key) != null);
    }

    private void skip(Reading bad) {
        if (!recognised
                && START_OF_ARRAY
                        .matcher(new String(bad.piece().bytes().array(), StandardCharsets.UTF_8))
                        .lookingAt()) {
            throw noRecording(
                    "it is a JSON array; write one object a line, with no brackets around them or commas between");
        }

        if (badLines++ == 0) {
            firstBad = "line " + bad.piece().line() + ": " + bad.fault();
        }
        if (!recognised && badLines > MAX_BAD_LINES_AT_START) {
            throw noRecording(firstBad);
        }
    }

    private List<String> finish() {
        long badBeforeTheEnd = badLines;
        splitter.finish();
        readPieces();
        if (!recognised) {
            throw noRecording(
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

    private UnreadableException noRecording(String cause) {
        return new UnreadableException(file + ": it is not a recording: " + cause);
    }
}
