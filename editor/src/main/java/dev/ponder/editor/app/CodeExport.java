package dev.ponder.editor.app;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Problem;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.exchange.export.ExportLanguage;
import dev.ponder.editor.exchange.export.Omissions;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import java.util.stream.Stream;

/** The Export command, which writes the open design as C++, C# or Lua source. */
record CodeExport(Workspace workspace, Dialogs dialogs, FileExporter exporter) {
    private record Format(String title, ExportLanguage language, FileKind kind) {}

    private static final List<Format> FORMATS = List.of(
            new Format("C++", ExportLanguage.CPP, FileKind.CPP),
            new Format("C#", ExportLanguage.CSHARP, FileKind.CSHARP),
            new Format("Lua", ExportLanguage.LUA, FileKind.LUA));

    void install(CommandActions actions) {
        actions.whenOpen(Command.EXPORT, this::export);
    }

    private void export() {
        EditorState state = workspace.now();
        Scorer scorer = state.scorer();
        List<Problem> errors = scorer.check().errors();
        if (!errors.isEmpty()) {
            dialogs.tell(
                    "A design with errors cannot be exported",
                    errors.stream()
                            .map(error -> NewEntries.capitalised(error.describe(state.design())))
                            .collect(joining("\n")));
            return;
        }
        String answer = askLanguage(Omissions.of(scorer));
        String name = ExportLanguage.nameOf(scorer.design(), state.file());
        FORMATS.stream()
                .filter(format -> format.title().equals(answer))
                .forEach(format -> exporter.export(
                        format.kind(), name, file -> format.language().save(scorer, name, file)));
    }

    private String askLanguage(List<String> warnings) {
        String question = "Export to which language?";
        String detail = "You get this design's scoring as one source file.";
        String[] answers = Stream.concat(FORMATS.stream().map(Format::title), Stream.of("Cancel"))
                .toArray(String[]::new);
        return warnings.isEmpty()
                ? dialogs.ask(question, detail, answers)
                : dialogs.list(
                        question,
                        detail + "\nThe rest needs the Java runtime:",
                        warnings.stream()
                                .map(warning -> NewEntries.capitalised(warning) + ".")
                                .toList(),
                        answers);
    }
}
