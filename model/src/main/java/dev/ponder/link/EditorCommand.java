package dev.ponder.link;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.LoadedDesign;
import dev.ponder.agent.RefusalException;
import dev.ponder.compile.DesignLoader;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Message.Refusal.Code;
import dev.ponder.text.Names;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something that an editor asks of the game. It is read, and its design compiled, on the server's thread.
 *
 * @param type what the answer is for
 * @param message the request or, if that is no good, the refusal to send back
 * @param design the design that it carries, if any
 * @param bytes its size on the wire
 */
record EditorCommand(String type, Message message, @Nullable LoadedDesign design, int bytes) {
    private static final Set<String> TYPES = Set.of(
            Message.Watch.TYPE,
            Message.NewDesign.TYPE,
            Message.Pause.TYPE,
            Message.Resume.TYPE,
            Message.Step.TYPE,
            Message.Force.TYPE,
            Message.Select.TYPE);
    private static final Pattern DESIGN_OPENING =
            Pattern.compile("\\{\\s*\"type\"\\s*:\\s*\"" + Message.NewDesign.TYPE + "\"");
    private static final int OPENING_BYTES = 100;

    /** Returns null for a line that asks nothing of a game. */
    static @Nullable EditorCommand read(byte[] line) {
        JsonText text = new JsonText("the message", line);
        String type = "";
        try {
            type = Names.key(text.value().fields().text("type"));
            if (!TYPES.contains(type)) {
                return null;
            }
            Message message = requireNonNull(MessageJson.read(text, fault -> {}));
            return new EditorCommand(
                    type,
                    message,
                    message instanceof Message.NewDesign sent
                            ? DesignLoader.compile("the design", sent.design())
                            : null,
                    line.length);
        } catch (UnreadableException | RefusalException e) {
            // Whoever sent a design waits for an answer, even if it was not JSON.
            String refused = type.isEmpty() && opensAsDesign(line) ? Message.NewDesign.TYPE : type;
            Code code = e instanceof RefusalException ? Code.INVALID : Code.UNREADABLE;
            return refused.isEmpty()
                    ? null
                    : new EditorCommand(
                            refused,
                            new Message.Refusal(refused, code, requireNonNull(e.getMessage())),
                            null,
                            line.length);
        }
    }

    private static boolean opensAsDesign(byte[] line) {
        return DESIGN_OPENING
                .matcher(new String(line, 0, Math.min(line.length, OPENING_BYTES), StandardCharsets.UTF_8))
                .lookingAt();
    }
}
