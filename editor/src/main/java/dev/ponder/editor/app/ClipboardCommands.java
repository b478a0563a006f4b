package dev.ponder.editor.app;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.ClipboardJson;
import dev.ponder.editor.edit.Paste;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.file.UnreadableException;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Cut, Copy and Paste. Paste asks first if it would do more than add the item and its missing inputs. */
record ClipboardCommands(Workspace workspace, Dialogs dialogs, StatusBar status) {
    private static final String USE_EXISTING = "Use Existing";

    void install(CommandActions actions) {
        Predicate<EditorState> hasSelection =
                state -> state.selection().section() != Section.DESIGN && !state.hasManySelected();
        actions.when(Command.COPY, hasSelection, this::copy);
        actions.when(Command.CUT, hasSelection, this::cut);
        actions.whenOpen(Command.PASTE, this::paste);
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }

    private void copy() {
        EditorState state = workspace.now();
        clipboard().setContents(new StringSelection(ClipboardJson.copy(state.catalog(), state.selection())), null);
    }

    /** Unlike Delete, it keeps the references to the entry, since that is about to be pasted back. */
    private void cut() {
        copy();
        Place place = workspace.now().selection();
        workspace.edit("Cut", design -> StructureEdits.remove(design, place));
    }

    private void paste() {
        try {
            paste(ClipboardJson.read((String) clipboard().getData(DataFlavor.stringFlavor)));
        } catch (UnreadableException e) {
            dialogs.tell("That cannot be pasted", String.valueOf(e.getMessage()));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            status.tell("There is no text on the clipboard");
        }
    }

    private void paste(ClipboardJson.Content copied) {
        Place near = workspace.now().selection();
        Paste paste = Paste.of(workspace.now().design(), near, copied, false);
        String answer = paste.needsConfirmation() ? confirm(paste) : "";
        if (!answer.equals("Cancel")) {
            workspace.make(
                    "Paste",
                    design -> Paste.of(design, near, copied, answer.equals(USE_EXISTING))
                            .result());
        }
        if (answer.isEmpty()) {
            status.tell(Stream.of(Paste.Outcome.ADDED, Paste.Outcome.REUSED)
                    .filter(outcome -> !paste.descriptions(outcome).isEmpty())
                    .map(outcome -> heading(outcome) + " " + String.join(", ", paste.descriptions(outcome)) + ".")
                    .collect(joining(" ")));
        }
    }

    private String confirm(Paste paste) {
        List<String> groups = Stream.of(Paste.Outcome.values())
                .filter(outcome -> !paste.descriptions(outcome).isEmpty())
                .map(outcome -> heading(outcome) + "\n•  " + String.join("\n•  ", paste.descriptions(outcome)))
                .toList();
        String headline =
                "Paste " + paste.result().design().describe(paste.result().place()) + "?";
        return paste.descriptions(Paste.Outcome.RENAMED).isEmpty()
                ? dialogs.list(headline, "It depends on these entries.", groups, "Paste", "Cancel")
                : dialogs.list(
                        headline,
                        "Some names that it uses mean something else in this design.\n"
                                + "Paste keeps both. Use Existing takes this design's.",
                        groups,
                        "Paste",
                        USE_EXISTING,
                        "Cancel");
    }

    private static String heading(Paste.Outcome outcome) {
        return switch (outcome) {
            case RENAMED -> "Added under a new name:";
            case REUSED_THOUGH_DIFFERENT -> "Reused, although it differs here:";
            case ADDED -> "Added:";
            case REUSED -> "Reused:";
        };
    }
}
