package dev.ponder.link;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Cuts a stream of bytes into messages, however it was split into packets. A message ends with its closing brace, or
 * where a <code>{</code> at the very start of a line begins the next. A line that is no part of an object is handed on
 * as well, so that its reader can report it.
 */
public final class MessageSplitter {
    private static final int USUAL_SIZE = 4096;

    private enum Mode {
        BETWEEN,
        OBJECT,
        STRING,
        ESCAPE,
        STRAY_LINE
    }

    private final Consumer<byte[]> receiver;
    private byte[] piece = new byte[USUAL_SIZE];
    private int size;
    private Mode mode = Mode.BETWEEN;
    private int depth;
    private boolean atLineStart = true;
    /** After a stray line, an indented brace is more likely the inside of a damaged message than a new one. */
    private boolean lost;

    public MessageSplitter(Consumer<byte[]> receiver) {
        this.receiver = receiver;
    }

    /** Takes the next bytes. Throws {@link UnreadableException} once a message is over 32 MiB. */
    public void feed(byte[] bytes, int count) {
        for (int i = 0; i < count; i++) {
            take(bytes[i]);
        }
    }

    /** Hands on what is left when the stream ends in the middle of a message. */
    public void finish() {
        handOn();
    }

    /** Returns the start of a line that is no message and has not ended yet; otherwise no bytes. */
    public byte[] strayLine() {
        return Arrays.copyOf(piece, mode == Mode.STRAY_LINE ? Math.min(size, USUAL_SIZE) : 0);
    }

    private void take(byte next) {
        if ((atLineStart || mode == Mode.BETWEEN) && isOfByteOrderMark(next)) {
            return;
        }
        boolean endsLine = next == '\n' || next == '\r';
        if (next == '{' && (atLineStart || (mode == Mode.BETWEEN && !lost))) {
            handOn();
            mode = Mode.OBJECT;
            lost = false;
        } else if (mode == Mode.BETWEEN && Byte.toUnsignedInt(next) > ' ') {
            mode = Mode.STRAY_LINE;
            lost = true;
        }
        atLineStart = endsLine;
        if (mode == Mode.STRAY_LINE && endsLine) {
            handOn();
        } else if (mode != Mode.BETWEEN) {
            keep(next);
            follow(next, endsLine);
        }
    }

    private void follow(byte next, boolean endsLine) {
        if (mode == Mode.ESCAPE || mode == Mode.STRING) {
            boolean closes = endsLine || (mode == Mode.STRING && next == '"');
            mode = closes ? Mode.OBJECT : mode == Mode.STRING && next == '\\' ? Mode.ESCAPE : Mode.STRING;
        } else if (mode == Mode.OBJECT) {
            if (next == '"') {
                mode = Mode.STRING;
            } else if (next == '{') {
                depth++;
            } else if (next == '}' && --depth == 0) {
                handOn();
            }
        }
    }

    private void keep(byte next) {
        if (size == JsonText.MAX_BYTES) {
            throw new UnreadableException("a message is too large: the limit is 32 MiB");
        }
        if (size == piece.length) {
            piece = Arrays.copyOf(piece, size * 2);
        }
        piece[size++] = next;
    }

    private void handOn() {
        // Without its line end, text that was cut off reads as cut off, and not as holding a newline.
        while (size > 0 && (piece[size - 1] == '\n' || piece[size - 1] == '\r')) {
            size--;
        }
        byte[] whole = Arrays.copyOf(piece, size);
        piece = piece.length > USUAL_SIZE ? new byte[USUAL_SIZE] : piece;
        size = 0;
        depth = 0;
        mode = Mode.BETWEEN;
        if (whole.length > 0) {
            receiver.accept(whole);
        }
    }

    private static boolean isOfByteOrderMark(byte next) {
        return next == (byte) 0xEF || next == (byte) 0xBB || next == (byte) 0xBF;
    }
}
