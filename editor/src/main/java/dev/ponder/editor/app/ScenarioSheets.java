package dev.ponder.editor.app;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Scenario;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.exchange.CsvWriter;
import dev.ponder.editor.exchange.sheet.ResultsCsv;
import dev.ponder.editor.exchange.sheet.ScenarioImport;
import dev.ponder.editor.exchange.sheet.SheetText;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Imports scenarios from a spreadsheet, and exports their results to one. */
record ScenarioSheets(Workspace workspace, Dialogs dialogs, FileWorker disk, StatusBar status, FileExporter exporter) {
    private static final int MAX_WARNINGS_SHOWN = 8;

    void install(CommandActions actions) {
        actions.whenOpen(Command.IMPORT_SCENARIOS, this::chooseAndImport);
        Predicate<EditorState> hasScenarios =
                state -> !state.design().scenarios().isEmpty();
        actions.when(Command.EXPORT_RESULTS, hasScenarios, () -> export(CsvWriter.Separator.COMMA));
        actions.when(Command.EXPORT_RESULTS_SEMICOLONS, hasScenarios, () -> export(CsvWriter.Separator.SEMICOLON));
    }

    private void chooseAndImport() {
        Path file = dialogs.fileToOpen(FileKind.SHEET, workspace.now().file());
        if (file != null) {
            read(file, workspace.now().catalog());
        }
    }

    private void read(Path file, Catalog catalog) {
        disk.run(
                () -> ScenarioImport.read(SheetText.read(file), catalog),
                found -> {
                    if (!workspace.now().design().equals(catalog.design())) {
                        dialogs.tell(
                                "Could not import " + file.getFileName(),
                                "The design changed while the sheet was read. Import it again.");
                    } else if (found.warnings().isEmpty() || accepts(found, file)) {
                        workspace.make("Import Scenarios", found::addTo);
                        status.tell("Imported " + count(found.scenarios()) + " from " + file.getFileName());
                    }
                },
                why -> dialogs.tell("Could not import " + file.getFileName(), shortened(why, file)));
    }

    private boolean accepts(ScenarioImport found, Path file) {
        String shown = found.warnings().stream()
                .limit(MAX_WARNINGS_SHOWN)
                .map(warning -> shortened(warning.place() + ": " + warning.message(), file))
                .collect(joining("\n"));
        String more = found.warnings().size() > MAX_WARNINGS_SHOWN
                ? "\nThere are more warnings; \"ponder rank --situations\" lists them."
                : "";
        return dialogs.confirm(
                "Import " + count(found.scenarios()) + " in spite of these warnings?", shown + more, "Import");
    }

    private void export(CsvWriter.Separator separator) {
        Design design = workspace.now().design();
        exporter.export(
                FileKind.SHEET,
                (design.name() + " results").strip(),
                file -> ResultsCsv.save(new Scorer(design), file, separator));
    }

    /** Drops the file's path from the start of a message, as the user has just chosen it. */
    private static String shortened(String message, Path file) {
        return NewEntries.capitalised(message.replaceFirst("^" + Pattern.quote(file.toString()) + "[,:] ", ""));
    }

    private static String count(List<Scenario> scenarios) {
        return scenarios.size() + (scenarios.size() == 1 ? " scenario" : " scenarios");
    }
}
