package dev.ponder.editor.live;

import dev.ponder.design.Design;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** A design that a game once ran, compressed, since dragging a curve while edits are sent makes hundreds of them. */
final class PackedDesign {
    private static final int OWN_BYTES = 96;

    private final byte[] deflated;
    private WeakReference<Design> unpacked;

    PackedDesign(Design design) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(MessageJson.line(new Message.NewDesign(design)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        deflated = bytes.toByteArray();
        unpacked = new WeakReference<>(design);
    }

    long bytes() {
        return OWN_BYTES + FramePartPool.sizeOfArray(deflated.length, Byte.BYTES);
    }

    /** Returns the same object for as long as anyone holds it, or null if it is too long to be read back. */
    synchronized @Nullable Design unpack() {
        Design design = unpacked.get();
        if (design == null) {
            design = inflate();
            unpacked = new WeakReference<>(design);
        }
        return design;
    }

    private @Nullable Design inflate() {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
            return MessageJson.read(new JsonText("design", in.readAllBytes()), fault -> {})
                            instanceof Message.NewDesign message
                    ? message.design()
                    : null;
        } catch (IOException | UnreadableException e) {
            return null;
        }
    }
}
