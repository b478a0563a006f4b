package dev.ponder.editor.app;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.view.kit.Controls;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileFilter;
import org.apache.commons.io.FileSystem;
import org.jspecify.annotations.Nullable;

/** The editor's modal dialogs: questions, messages and file choosers. */
final class Dialogs {
    private final JFrame window;

    Dialogs(JFrame window) {
        this.window = window;
    }

    /** Returns whether a dialog is open. Timers and the operating system's requests still arrive meanwhile. */
    boolean isAsking() {
        return Stream.of(window.getOwnedWindows()).anyMatch(owned -> owned instanceof JDialog && owned.isVisible());
    }

    /** Returns the answer that was clicked. Enter gives the first, and closing the dialog gives the last. */
    String ask(String question, String detail, String... answers) {
        return show(message(question, detail), answers);
    }

    /** Asks with controls under the question. */
    String ask(String question, String detail, JComponent controls, String... answers) {
        JPanel panel = message(question, detail);
        panel.add(controls, "gaptop 4");
        return show(panel, answers);
    }

    /** Offers an action and Cancel, and returns whether the action was chosen. */
    boolean confirm(String question, String detail, String action) {
        return ask(question, detail, action, "Cancel").equals(action);
    }

    void tell(String headline, String detail) {
        ask(headline, detail, "OK");
    }

    /** Like {@link #ask}, with a list of paragraphs that scrolls and can be copied. */
    String list(String headline, String detail, List<String> items, String... answers) {
        JTextArea text = Controls.named(new JTextArea(String.join("\n\n", items)), "Details");
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setCaretPosition(0);
        JPanel panel = message(headline, detail);
        text.putClientProperty(
                FlatClientProperties.STYLE, "margin: 8,10,8,10; inactiveBackground: $TextField.background");
        long lines =
                text.getText().lines().mapToLong(line -> 1 + line.length() / 90).sum();
        panel.add(new JScrollPane(text), "gaptop 8, w 640, h " + Math.min(360, 18 * lines + 28));
        return show(panel, answers);
    }

    @Nullable
    Path fileToOpen(FileKind kind, @Nullable Path near) {
        JFileChooser chooser = chooser("Open " + kind.title(), kind.openFilter(), near);
        return chooser.showOpenDialog(window) == JFileChooser.APPROVE_OPTION ? toPath(chooser.getSelectedFile()) : null;
    }

    /** Asks until the user names a file that may be written, or cancels. */
    @Nullable
    Path fileToSave(FileKind kind, @Nullable Path near, String subject) {
        JFileChooser chooser = chooser("Save " + kind.title(), kind.filter(), near);
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), kind.nameFor(subject)));
        while (chooser.showSaveDialog(window) == JFileChooser.APPROVE_OPTION) {
            Path file = toPath(new File(kind.completed(chooser.getSelectedFile().getPath())));
            if (file != null && (!Files.exists(file) || mayReplace(file, kind))) {
                return file;
            }
        }
        return null;
    }

    private boolean mayReplace(Path file, FileKind kind) {
        if (kind != FileKind.DESIGN && DesignFile.holdsDesign(file)) {
            tell(file.getFileName() + " holds a design", "Saving there would destroy it. Choose another name.");
            return false;
        }
        return confirm("Replace " + file.getFileName() + "?", "A file of that name is already there.", "Replace");
    }

    /** Returns null, after saying why, if the file system does not allow the name. */
    private @Nullable Path toPath(File file) {
        String reason = whyIllegal(file, FileSystem.getCurrent());
        if (reason != null) {
            tell("A file cannot have that name", reason);
        }
        return reason == null ? file.toPath() : null;
    }

    static @Nullable String whyIllegal(File file, FileSystem system) {
        if (system.isReservedFileName(file.getName().toUpperCase(Locale.ROOT))) {
            return "Windows reserves this name for a device.";
        }
        if (file.getName().length() > system.getMaxFileNameLength()) {
            return "The name is too long.";
        }
        if (!system.isLegalFileName(file.getName())) {
            String illegal = new String(system.getIllegalFileNameChars()).replaceAll("\\p{Cntrl}", "");
            return "A name cannot have any of these characters: " + String.join(" ", illegal.split(""));
        }
        try {
            var unused = file.toPath();
            return null;
        } catch (InvalidPathException e) {
            return e.getReason() + ".";
        }
    }

    private String show(JPanel message, String... answers) {
        int chosen = JOptionPane.showOptionDialog(
                window,
                message,
                "Ponder",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                answers,
                answers[0]);
        return answers[chosen < 0 ? answers.length - 1 : chosen];
    }

    private static JFileChooser chooser(String title, FileFilter filter, @Nullable Path near) {
        JFileChooser chooser = new JFileChooser(
                near == null ? new File("").getAbsoluteFile() : near.toFile().getParentFile());
        chooser.setDialogTitle(title);
        chooser.setFileFilter(filter);
        return chooser;
    }

    private static JPanel message(String headline, String detail) {
        JPanel panel = Controls.panel("insets 4 4 0 4, gap 0 2, wrap", "[320::760]", "");
        panel.add(Controls.named(Controls.label(headline, "title"), "Headline"), "gapbottom 8, wmin 0");
        Controls.wrapped(detail)
                .lines()
                .limit(30)
                .forEach(line -> panel.add(Controls.label(line.isEmpty() ? " " : line, ""), "wmin 0"));
        return panel;
    }
}
