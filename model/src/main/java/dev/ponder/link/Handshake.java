package dev.ponder.link;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** A connection's first line, which must be an editor's hello. */
final class Handshake {
    static final int MAX_BYTES = 4096;

    private final String token;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    Handshake(String token) {
        this.token = token;
    }

    /** Takes bytes up to the end of the line, and returns whether that has come. Throws if the line is too long. */
    boolean take(ByteBuffer bytes) {
        while (bytes.hasRemaining()) {
            byte next = bytes.get();
            if (next == '\n') {
                return true;
            }
            if (line.size() == MAX_BYTES) {
                throw new UnreadableException("the first line is over 4 KiB");
            }
            line.write(next);
        }
        return false;
    }

    /** Returns why the hello is refused, or null if it is welcome. Throws if the line is no hello, which gets no answer. */
    Message.@Nullable Refusal refusal() {
        if (!(MessageJson.read(new JsonText("the first line", line.toByteArray()), fault -> {})
                instanceof Message.Hello hello)) {
            throw new UnreadableException("the first line is not a hello");
        }
        if (hello.protocol() != Message.PROTOCOL) {
            return Message.Refusal.otherProtocol(hello.protocol());
        }
        boolean admitted = token.isBlank()
                || MessageDigest.isEqual(
                        hello.token().getBytes(StandardCharsets.UTF_8), token.getBytes(StandardCharsets.UTF_8));
        return admitted ? null : Message.Refusal.wrongToken();
    }
}
