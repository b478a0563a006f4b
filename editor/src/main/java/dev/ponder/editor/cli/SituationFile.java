package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Catalog;
import dev.ponder.design.Scenario;
import dev.ponder.editor.exchange.sheet.SheetText;
import dev.ponder.editor.exchange.sheet.SituationSheet;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.file.SituationJson;
import dev.ponder.file.UnreadableException;
import dev.ponder.file.WholeFile;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads what {@code --situations} names: JSON or a sheet, in a file or on standard input. */
record SituationFile(Catalog catalog, WarningPrinter warnings) {
    List<SelectedSituation> read(Path file, InputStream standardInput) {
        boolean piped = file.toString().equals("-");
        String source = piped ? "standard input" : file.toString();
        try {
            byte[] bytes = piped ? WholeFile.read(source, standardInput) : WholeFile.read(file);
            return SheetText.isSheet(source, bytes)
                    ? fromSheet(SheetText.of(source, bytes))
                    : fromJson(new JsonText(source, bytes));
        } catch (IOException e) {
            throw UnreadableException.of(source, e);
        }
    }

    private List<SelectedSituation> fromSheet(SheetText text) {
        SituationSheet sheet = new SituationSheet(text, catalog, SituationSheet.MAX_ROWS);
        sheet.warnings().forEach(warning -> warnings.add(warning::place, warning.message()));
        List<SelectedSituation> sources = new ArrayList<>();
        for (SituationSheet.Entry entry : sheet.entries()) {
            Scenario row = entry.scenario();
            String title = row.name().isEmpty() ? "Situation " + (sources.size() + 1) : row.name();
            sources.add(new SelectedSituation(title, row.written(), null, entry::place));
        }
        return sources;
    }

    private List<SelectedSituation> fromJson(JsonText text) {
        List<SelectedSituation> sources = new ArrayList<>();
        for (JsonValue value : text.values()) {
            for (JsonValue node :
                    value.json().isArray() && !value.isEmptyTable() ? value.list(entry -> entry) : List.of(value)) {
                Situation situation = SituationJson.read(node);
                if (situation.withSkippedKeys(List.of()).equals(Situation.DEFAULTS)
                        && node.fields().written("state") == null) {
                    warnOfSkippedObjects(node);
                }
                sources.add(new SelectedSituation("Situation " + (sources.size() + 1), situation, null, node::where));
            }
        }
        return sources;
    }

    /** A game may add objects of its own, but if nothing else was read they probably wrap the situation. */
    private void warnOfSkippedObjects(JsonValue node) {
        for (Map.Entry<String, JsonNode> entry : node.json().properties()) {
            JsonNode value = entry.getValue();
            if (!value.isEmpty() && (value.isObject() || value.get(0).isObject())) {
                warnings.add(node::where, Names.quoted(entry.getKey()) + " is skipped: inputs belong within \"state\"");
            }
        }
    }
}
