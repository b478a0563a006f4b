package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Problem;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.exchange.export.ExportLanguage;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the open design, saved or not, as source code. */
final class CodeExport {
    private record Format(String title, ExportLanguage language, FileKind kind) {}

    private static final List<Format> FORMATS = List.of(
            new Format("C++", ExportLanguage.CPP, FileKind.CPP),
            new Format("C#", ExportLanguage.CSHARP, FileKind.CSHARP),
            new Format("Lua", ExportLanguage.LUA, FileKind.LUA));

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FileWorker disk;
    private final StatusBar status;

    CodeExport(Workspace workspace, Dialogs dialogs, FileWorker disk, StatusBar status) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.disk = disk;
        this.status = status;
    }

    void install(CommandActions actions) {
        actions.whenOpen(Command.EXPORT, this::export);
    }

    private void export() {
        EditorState work = workspace.now();
        Scorer scorer = work.scorer();
        List<Problem> errors = scorer.check().errors();
        if (!errors.isEmpty()) {
            dialogs.tell(
                    "A design with errors cannot be exported",
                    errors.stream()
                            .map(error -> NewEntries.capitalised(error.describe(work.design())))
                            .collect(joining("\n")));
            return;
        }
        String answer = dialogs.ask(
                "Export to which language?",
                "You get one source file that ranks the goals as this design does. Planning and timers stay with the Java runtime.",
                Stream.concat(FORMATS.stream().map(Format::title), Stream.of("Cancel"))
                        .toArray(String[]::new));
        Path source = requireNonNull(work.document()).file();
        FORMATS.stream()
                .filter(format -> format.title().equals(answer))
                .forEach(format -> save(scorer, source, format));
    }

    private void save(Scorer scorer, @Nullable Path source, Format format) {
        String name = ExportLanguage.nameOf(scorer.design(), source);
        Path file = dialogs.fileToSave(format.kind(), source, name);
        if (file != null) {
            disk.run(
                    () -> {
                        format.language().save(scorer, name, file);
                        return file;
                    },
                    saved -> status.tell("Exported " + saved.getFileName()),
                    why -> dialogs.tell("Could not export " + file.getFileName(), NewEntries.capitalised(why) + "."));
        }
    }
}
