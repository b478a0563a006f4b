package dev.ponder.editor.app;

import dev.ponder.agent.RefusalException;
import dev.ponder.compile.Compilation;
import dev.ponder.design.Problem;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.disk.ProgramWriter;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.exchange.export.Bindings;
import dev.ponder.editor.exchange.export.ExportLanguage;
import dev.ponder.editor.exchange.export.Omissions;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The Export command, which writes the open design as a program, as typed names or as source that scores. */
record DesignExport(Workspace workspace, Dialogs dialogs, FileExporter exporter) {
    private static final String PROGRAM = "Program";
    private static final String NAMES = "Typed Names";
    private static final String SCORING = "Scoring as Code";

    private record Language(String title, ExportLanguage export, FileKind kind) {}

    private static final Language CPP = new Language("C++", ExportLanguage.CPP, FileKind.CPP);
    private static final Language CSHARP = new Language("C#", ExportLanguage.CSHARP, FileKind.CSHARP);
    private static final Language LUA = new Language("Lua", ExportLanguage.LUA, FileKind.LUA);

    void install(CommandActions actions) {
        actions.whenOpen(Command.EXPORT, this::export);
    }

    private void export() {
        EditorState state = workspace.now();
        Scorer scorer = state.scorer();
        List<Problem> errors = scorer.check().errors();
        if (!errors.isEmpty()) {
            dialogs.list(
                    "A design with errors cannot be exported",
                    "",
                    sentences(errors.stream().map(error -> error.describe(state.design()))),
                    "OK");
            return;
        }
        String name = ExportLanguage.nameOf(scorer.design(), state.file());
        String fileName = state.file() == null ? name : DesignFile.baseName(state.file());
        String what = dialogs.ask("Export what?", """
                A program is the whole design, for Ponder's runtime in Unity, Unreal, Godot, C# or C++.

                Typed names let that game's compiler check its inputs and actions.

                Scoring as code is one source file that only ranks goals, for a game with no runtime.""", PROGRAM, NAMES, SCORING, "Cancel");
        if (what.equals(PROGRAM)) {
            exporter.export(FileKind.PROGRAM, fileName, file -> writeProgram(scorer, file));
        } else if (what.equals(NAMES)) {
            askLanguage(List.of(CPP, CSHARP), "The class or the namespace is named as the file.", List.of())
                    .ifPresent(language ->
                            exporter.export(language.kind(), fileName + " names", file -> writeNames(scorer, file)));
        } else if (what.equals(SCORING)) {
            askLanguage(
                            List.of(CPP, CSHARP, LUA),
                            "You get this design's scoring as one source file.",
                            Omissions.of(scorer))
                    .ifPresent(language -> exporter.export(
                            language.kind(), name, file -> language.export().save(scorer, name, file)));
        }
    }

    private Optional<Language> askLanguage(List<Language> languages, String detail, List<String> omissions) {
        String question = "Export to which language?";
        String[] answers = Stream.concat(languages.stream().map(Language::title), Stream.of("Cancel"))
                .toArray(String[]::new);
        String answer = omissions.isEmpty()
                ? dialogs.ask(question, detail, answers)
                : dialogs.list(
                        question,
                        detail + "\nThe rest needs a runtime and a program:",
                        sentences(omissions.stream().map(omission -> omission + ".")),
                        answers);
        return languages.stream()
                .filter(language -> language.title().equals(answer))
                .findFirst();
    }

    private static List<String> sentences(Stream<String> texts) {
        return texts.map(NewEntries::capitalised).toList();
    }

    private static void writeProgram(Scorer scorer, Path file) throws IOException {
        try {
            byte[] program = ProgramWriter.compile(scorer.design());
            AtomicFile.write(file, out -> out.write(program));
        } catch (RefusalException e) {
            throw new IOException(e.errors[0], e);
        }
    }

    private static void writeNames(Scorer scorer, Path file) throws IOException {
        Bindings names = Bindings.forFile(String.valueOf(file.getFileName()));
        if (names == null) {
            throw new IOException("the name must end in " + Bindings.ENDINGS);
        }
        byte[] code = names.write(Compilation.of(scorer.design()).compiled()).getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(file, out -> out.write(code));
    }
}
