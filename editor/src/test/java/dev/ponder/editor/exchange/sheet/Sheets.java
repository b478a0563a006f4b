package dev.ponder.editor.exchange.sheet;

import static java.util.stream.Collectors.joining;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A design to read sheets for. */
final class Sheets {
    static final Design GUARD = Examples.design("""
        'inputs': [{'name': 'stamina', 'type': 'number', 'max': 100}, {'name': 'noise', 'type': 'number'},
          {'name': 'health', 'type': 'number', 'max': 100, 'unit': '%'}, {'name': 'lit', 'type': 'boolean'},
          {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary', 'müde', 'unknown']},
          {'name': 'position', 'type': 'vector', 'size': 2, 'default': [7, 8]},
          {'name': 'target.position', 'type': 'vector', 'size': 2, 'default': null}],
        'tasks': [{'name': 'Listen', 'score': {'of': [{'input': 'noise'}]}}, {'name': 'Rest', 'weight': 0.5, 'score': {}},
          {'name': 'Chase', 'targets': ['thief'], 'score': {}}],
        'profiles': [{'name': 'Lazy', 'tasks': ['Rest']}]
        """);

    private Sheets() {}

    static SituationSheet read(Design design, String text, Charset charset) {
        try {
            return new SituationSheet(
                    SheetText.of("s.csv", text.getBytes(charset)), new Catalog(design), SituationSheet.MAX_ROWS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static SituationSheet read(String text) {
        return read(GUARD, text, StandardCharsets.UTF_8);
    }

    static List<Scenario> scenarios(SituationSheet sheet) {
        return sheet.entries().stream().map(SituationSheet.Entry::scenario).toList();
    }

    /** Returns each row's own values, as "a=1 b=2", with a slash between rows. */
    static String values(SituationSheet sheet) {
        return scenarios(sheet).stream()
                .map(row -> row.written().state().values().entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + entry.getValue().text())
                        .collect(joining(" ")))
                .collect(joining(" / "));
    }
}
