package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.awaitIdle;
import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.EventThread.once;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Settings;
import java.awt.AWTException;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The base of the tests that use the editor as a designer does: with a mouse and keys, and by what is on screen. */
@Tag("window")
@ExtendWith({VirtualScreen.class, EventThread.class})
abstract class WindowFixture {
    /** Rest scores 0.6, Patrol 0.5 and Listen 0.16. */
    static final Design GUARD = Examples.design("""
            'inputs': [{'name': 'stamina', 'type': 'number', 'max': 100, 'default': 40},
                       {'name': 'noise', 'type': 'number', 'default': 0.2}],
            'tasks': [
              {'name': 'Rest', 'score': {'of': [
                {'name': 'Tired', 'input': 'stamina', 'curve': {'type': 'linear', 'from': 100, 'to': 0}}]}},
              {'name': 'Patrol', 'weight': 0.5, 'score': {}},
              {'name': 'Listen', 'score': {'of': [
                {'name': 'Loud', 'input': 'noise'},
                {'name': 'Clues', 'combine': 'max', 'of': [
                  {'name': 'Faint', 'input': 'noise', 'curve': {'type': 'linear', 'from': 1, 'to': 0}}]}]}}],
            'profiles': [{'name': 'Lazy', 'tasks': ['Rest'], 'multipliers': {'Rest': 2}}],
            'scenarios': [{'name': 'Evening', 'state': {'stamina': 40}, 'expect': {'winner': 'Rest'}}]
            """);

    @TempDir
    Path folder;

    InputRobot robot;
    EditorWindow editor;

    @BeforeEach
    final void createRobot() throws AWTException {
        robot = new InputRobot();
        new Settings(home(), Runnable::run).put(FirstRunPointers.SEEN, -1);
    }

    @AfterEach
    final void closeTheEditor() throws Exception {
        robot.letGo();
        if (editor != null) {
            EventThread.run(() -> Stream.of(editor.window().getOwnedWindows()).forEach(Window::dispose));
            EventThread.run(() -> {
                if (editor.window().isDisplayable()) {
                    editor.close();
                }
            });
            editor.closed().get(EventThread.DEADLINE.toSeconds(), TimeUnit.SECONDS);
            awaitIdle();
        }
    }

    final Path home() {
        return folder.resolve("home");
    }

    final Path file() {
        return folder.resolve("guard.ponder.json");
    }

    /** Opens the window on its start screen. */
    final void start() {
        editor = ask(() -> new EditorWindow(home()).show());
        eventually(() -> assertThat(Stream.of(Window.getWindows()))
                .anyMatch(window -> window.isShowing() && window.isFocused()));
        awaitIdle();
    }

    /** Saves a design as {@link #file}, and opens the window on that. */
    final void open(Design design) throws IOException {
        DesignFile.save(design, file());
        start();
        EventThread.run(() -> editor.open(Document.read(file())));
        awaitEvaluation();
    }

    final EditorState state() {
        return SwingUtilities.isEventDispatchThread() ? editor.workspace().now() : ask(this::state);
    }

    final Design design() {
        return state().design();
    }

    final void awaitEvaluation() {
        eventually(() -> assertThat(state().isEvaluated()).isTrue());
        awaitIdle();
    }

    final void click(String button) {
        robot.click(OnScreen.middleOf(() -> OnScreen.named(button, AbstractButton.class)));
    }

    /** Opens a combo box, and clicks one of its items. */
    final void pick(String box, String item) {
        robot.click(OnScreen.middleOf(() -> OnScreen.named(box, JComboBox.class)));
        robot.click(OnScreen.item(item));
    }

    /** Clicks a button that opens a list of choices, and then one of those. */
    final void pickFrom(String button, String choice) {
        click(button);
        robot.click(OnScreen.row("Choices", choice));
    }

    /** Clicks a row of the outline. */
    final void select(String label) {
        robot.click(OnScreen.row("Outline", label));
        eventually(() -> assertThat(OnScreen.text("Name")).isEqualTo(label));
    }

    /** Clicks a row of the outline, and opens it with the arrow key. */
    final void unfold(String label) {
        robot.click(OnScreen.row("Outline", label));
        eventually(() -> assertThat(OnScreen.named("Outline", JList.class).isFocusOwner())
                .isTrue());
        robot.hit("RIGHT");
    }

    /** Replaces the text of a field, and leaves it there uncommitted. */
    final void type(String field, String text) {
        robot.click(OnScreen.middleOf(() -> OnScreen.named(field, JTextComponent.class)));
        eventually(() -> assertThat(OnScreen.named(field, JTextComponent.class).isFocusOwner())
                .isTrue());
        robot.typeOver(text);
    }

    final void enter(String field, String text) {
        type(field, text);
        robot.hit("ENTER");
    }

    /** Opens the menu and any submenu that has a command, and clicks its item. */
    final void choose(Command command) {
        Predicate<JComponent> isItem = item -> command.name().equals(item.getName());
        List<JComponent> menus = ask(() -> OnScreen.inside(editor.window().getJMenuBar())
                .filter(menu -> menu instanceof JMenu && OnScreen.inside(menu).anyMatch(isItem))
                .toList());
        robot.click(OnScreen.middleOf(() -> menus.get(0)));
        // A submenu opens when the mouse enters it, which the virtual screen does not always report.
        menus.stream().skip(1).forEach(submenu -> EventThread.run(((JMenu) submenu)::doClick));
        click(command.name());
    }

    /** Waits for the file chooser, and answers it with a file. */
    final void nameFile(Path file) {
        JFileChooser chooser = once(() -> OnScreen.components()
                .filter(JFileChooser.class::isInstance)
                .map(JFileChooser.class::cast)
                .findFirst()
                .orElseThrow(() -> new AssertionError("no file chooser is open")));
        EventThread.run(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
        eventually(() -> assertThat(chooser.isShowing()).isFalse());
        awaitIdle();
    }

    /** Waits for a question whose headline has these words, and clicks one of its answers. */
    final void answer(String words, String answer) {
        Window dialog = once(() -> {
            assertThat(OnScreen.question()).contains(words);
            return SwingUtilities.getWindowAncestor(OnScreen.named("Headline", JLabel.class));
        });
        robot.click(OnScreen.middleOf(() -> OnScreen.inside(dialog)
                .filter(component -> component instanceof JButton button && answer.equals(button.getText()))
                .findFirst()
                .orElseThrow()));
        eventually(() -> assertThat(dialog.isShowing()).isFalse());
    }
}
