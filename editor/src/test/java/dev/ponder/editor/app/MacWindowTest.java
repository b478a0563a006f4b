package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.disk.DesignFile;
import java.awt.Point;
import java.awt.desktop.QuitResponse;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sends the window the requests and mouse events that macOS would. */
class MacWindowTest extends WindowFixture {
    private final List<String> responses = new CopyOnWriteArrayList<>();

    @BeforeEach
    void openTheGuard() throws IOException {
        open(GUARD);
    }

    private void logOut() {
        SwingUtilities.invokeLater(() -> editor.macHandlers().handleQuitRequestWith(null, new QuitResponse() {
            @Override
            public void performQuit() {
                responses.add("quit");
            }

            @Override
            public void cancelQuit() {
                responses.add("cancel");
            }
        }));
    }

    @Test
    void aLogoutGoesOnIfNothingIsUnsaved() {
        logOut();
        eventually(() -> assertThat(responses).containsExactly("quit"));
    }

    @Test
    void aLogoutWaitsForTheAnswerAboutUnsavedEdits() {
        type("Name", "Weary");
        logOut();
        answer("Save the changes", "Cancel");
        eventually(() -> assertThat(responses).containsExactly("cancel"));
        logOut();
        answer("Save the changes", "Save");
        eventually(() -> assertThat(responses).containsExactly("cancel", "quit"));
        assertThat(file()).content().contains("Weary");
    }

    @Test
    void aLogoutIsCancelledIfTheSaveFails() throws IOException {
        enter("Name", "Weary");
        logOut();
        eventually(() -> assertThat(OnScreen.question()).contains("Save the changes"));
        Files.writeString(file(), "<<<<<<< HEAD\n");
        answer("Save the changes", "Save");
        answer("has changed on disk", "Cancel");
        eventually(() -> assertThat(responses).containsExactly("cancel"));
    }

    @Test
    void aFileFromTheFinderIsOpenedAndAboutIsShown() throws IOException {
        Path other = folder.resolve("other.ponder.json");
        DesignFile.save(GUARD.withName("Other"), other);
        EventThread.run(() -> editor.macHandlers().open(List.of(other.toFile())));
        eventually(() -> assertThat(design().name()).isEqualTo("Other"));
        SwingUtilities.invokeLater(() -> editor.macHandlers().handleAbout(null));
        answer("Ponder", "OK");
    }

    @Test
    void aControlClickDragsNeitherAHandleNorARow() {
        controlDrag("Curve", OnScreen.handle("From"), 40);
        controlDrag("Outline", OnScreen.row("Outline", "Patrol"), 40);
        assertThat(design()).isEqualTo(GUARD);
    }

    private static void controlDrag(String name, Point onScreen, int distance) {
        EventThread.run(() -> {
            JComponent target = OnScreen.named(name, JComponent.class);
            target.setComponentPopupMenu(null);
            Point at = new Point(onScreen);
            SwingUtilities.convertPointFromScreen(at, target);
            for (int id : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED)) {
                boolean press = id == MouseEvent.MOUSE_PRESSED;
                int keys = InputEvent.CTRL_DOWN_MASK | InputEvent.BUTTON1_DOWN_MASK;
                int moved = press ? 0 : distance;
                target.dispatchEvent(
                        new MouseEvent(target, id, 0, keys, at.x - moved, at.y - moved, 1, press, MouseEvent.BUTTON1));
            }
        });
    }
}
