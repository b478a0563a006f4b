package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Takes the manual's pictures of the window. As an extension it gives text the size that it has on a desktop. */
final class Screenshots implements BeforeEachCallback {
    private static final Path IMAGES = Path.of("..", "docs", "images");
    private static final Duration STILLNESS = Duration.ofMillis(500);
    private static final int MAX_TRIES = 12;
    private static final int TEXT_SIZE = 13;

    @Override
    public void beforeEach(ExtensionContext context) {
        EventThread.run(() -> {
            FlatInterFont.installLazy();
            UIManager.put(
                    "defaultFont",
                    new FontUIResource(FontUtils.getCompositeFont(FlatInterFont.FAMILY, Font.PLAIN, TEXT_SIZE)));
        });
    }

    /** Waits until what is worked out in the background has been drawn, or for as long as a running game allows. */
    static void shoot(JFrame window, String name) throws IOException, InterruptedException {
        BufferedImage earlier;
        BufferedImage picture = paint(window);
        int tries = 0;
        do {
            earlier = picture;
            Thread.sleep(STILLNESS.toMillis());
            picture = paint(window);
        } while (!Arrays.equals(pixels(earlier), pixels(picture)) && ++tries < MAX_TRIES);
        ImageIO.write(picture, "png", IMAGES.resolve(name + ".png").toFile());
    }

    private static BufferedImage paint(JFrame window) {
        return ask(() -> {
            JComponent root = window.getRootPane();
            BufferedImage image = new BufferedImage(root.getWidth(), root.getHeight(), BufferedImage.TYPE_INT_RGB);
            root.paint(image.getGraphics());
            return image;
        });
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
