package dev.ponder.editor.app;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.editor.view.kit.Controls;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileFilter;
import org.jspecify.annotations.Nullable;

/** The few questions that the editor has to ask. */
final class Dialogs {

    private final JFrame window;

    Dialogs(JFrame window) {
        this.window = window;
    }

    /** Returns the answer that was clicked; closing the dialog gives the last. */
    String ask(String question, String detail, String... answers) {
        int chosen = JOptionPane.showOptionDialog(
                window,
                message(question, detail),
                "Ponder",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                answers,
                answers[0]);
        return answers[chosen < 0 ? answers.length - 1 : chosen];
    }

    void tell(String headline, String detail) {
        ask(headline, detail, "OK");
    }

    /** Tells of any number of things, in a list that scrolls and can be copied. */
    void list(String headline, String detail, List<String> items) {
        JTextArea text = Controls.named(new JTextArea(String.join("\n\n", items)), "Details");
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setCaretPosition(0);
        JPanel panel = message(headline, detail);
        text.putClientProperty(
                FlatClientProperties.STYLE, "margin: 8,10,8,10; inactiveBackground: $TextField.background");
        panel.add(new JScrollPane(text), "gaptop 8, w 640, h " + Math.min(360, 60 * items.size() + 20));
        JOptionPane.showMessageDialog(window, panel, "Ponder", JOptionPane.PLAIN_MESSAGE);
    }

    @Nullable
    Path fileToOpen(FileKind kind, @Nullable Path near) {
        JFileChooser chooser = chooser("Open " + kind.title(), kind.openFilter(), near);
        return chooser.showOpenDialog(window) == JFileChooser.APPROVE_OPTION
                ? chooser.getSelectedFile().toPath()
                : null;
    }

    @Nullable
    Path fileToSave(FileKind kind, @Nullable Path near, String subject) {
        JFileChooser chooser = chooser("Save " + kind.title(), kind.filter(), near);
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), kind.nameFor(subject)));
        while (chooser.showSaveDialog(window) == JFileChooser.APPROVE_OPTION) {
            Path file = Path.of(kind.completed(chooser.getSelectedFile().getPath()));
            if (!Files.exists(file)
                    || ask(
                                    "Replace " + file.getFileName() + "?",
                                    "A file of that name is already there.",
                                    "Replace",
                                    "Cancel")
                            .equals("Replace")) {
                return file;
            }
        }
        return null;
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
