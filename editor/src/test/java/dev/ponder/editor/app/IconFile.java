package dev.ponder.editor.app;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.apache.commons.io.FilenameUtils;

/** Writes the icon for the app image, as the name's ending asks. The Windows and macOS formats each wrap one PNG. */
public final class IconFile {
    private IconFile() {}

    public static void main(String[] args) throws IOException {
        Files.write(
                Path.of(args[0]),
                switch (FilenameUtils.getExtension(args[0])) {
                    case "ico" -> ico(png(256));
                    case "icns" -> icns(png(512));
                    default -> png(512);
                });
    }

    private static byte[] png(int size) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(AppIcon.image(size), "png", bytes);
        return bytes.toByteArray();
    }

    private static byte[] ico(byte[] png) {
        // Reserved, an icon, one image; 256 by 256 is written as 0; no palette, one plane, 32 bits a pixel.
        byte[] header = {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0};
        int start = header.length + 2 * Integer.BYTES;
        return ByteBuffer.allocate(start + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header)
                .putInt(png.length)
                .putInt(start)
                .put(png)
                .array();
    }

    private static byte[] icns(byte[] png) {
        // Each length counts its own tag and itself. The tag ic09 means 512 by 512.
        return ByteBuffer.allocate(16 + png.length)
                .put("icns".getBytes(StandardCharsets.US_ASCII))
                .putInt(16 + png.length)
                .put("ic09".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }
}
