package dev.ponder.editor.live;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of parsing one message from a game or a recording.
 *
 * @param message null if it is invalid, or of a type that this version does not know
 * @param fault why there is no message, or else why the design in a hello cannot be read
 */
record ReceivedMessage(@Nullable Message message, @Nullable String fault) {
    static ReceivedMessage of(byte[] json) {
        if (json[0] != '{') {
            return new ReceivedMessage(null, "it is not a JSON object");
        }
        List<String> faults = new ArrayList<>();
        try {
            Message message = MessageJson.read(new JsonText("message", json), faults::add);
            return new ReceivedMessage(message, faults.isEmpty() ? null : withoutPlace(faults.get(0)));
        } catch (UnreadableException e) {
            return new ReceivedMessage(null, withoutPlace(String.valueOf(e.getMessage())));
        }
    }

    /** Drops an error's line and column, which count from the start of the message and not of the stream. */
    private static String withoutPlace(String error) {
        return error.substring(error.indexOf(':') + 1).strip();
    }
}
