package dev.ponder.editor.exchange.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Scenario;
import dev.ponder.design.Trait;
import dev.ponder.editor.Village;
import dev.ponder.editor.exchange.CsvWriter;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests sheets of designs that have traits, claims, kinds, formulas and bases. */
class SecondFormatSheetTest {
    @TempDir
    Path folder;

    private static SituationSheet read(Design design, String text) {
        return Sheets.read(design, text, StandardCharsets.UTF_8);
    }

    private static List<Situation> situations(Design design, String text) {
        return Sheets.scenarios(read(design, text)).stream()
                .map(Scenario::written)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Lazy, Big eater",
                "lazy;BIG EATER;",
                "Lazy Big eater",
                "Lazy and Big eater",
                "Lazy + Big eater + Lazy",
                "Lazy/Big eater",
                "Lazy\nBig eater"
            })
    void aCellNamesSeveralTraits(String cell) {
        assertThat(situations(Village.DESIGN, "gold,Traits\n1,\"" + cell + "\"\n2,none\n3,"))
                .map(Situation::traits)
                .containsExactly(List.of("Lazy", "Big eater"), List.of(), List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            traits       | Lazy; Big eatr | column B (traits): there is no trait "Big eatr"; did you mean "Big eater"?
            traits       | Lazybones      | there is no trait "Lazybones"
            target.taken | perhaps        | column B (target.taken)
            """)
    void aWrongCellIsRefused(String heading, String cell, String message) {
        assertThatThrownBy(() -> read(Village.DESIGN, "gold," + heading + "\n1," + cell))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"expect", "Expected", "Expected winner"})
    void aColumnOfExpectationsIsPointedToTheRightHeading(String heading) {
        assertThat(Sheets.read("stamina," + heading + "\n1,Rest").warnings())
                .singleElement()
                .matches(warning -> warning.message().endsWith("goes under \"winner\""));
    }

    @Test
    void traitsAndTakenAreSkippedWhereTheyMeanNothing() {
        SituationSheet sheet = Sheets.read("stamina,traits,target.taken\n1,Lazy,perhaps");

        assertThat(Sheets.scenarios(sheet))
                .map(Scenario::written)
                .containsExactly(Examples.situation("{'state': {'stamina': 1}}"));
        assertThat(sheet.warnings())
                .hasSize(2)
                .allMatch(warning -> warning.message().contains("skipped"));
    }

    @Test
    void aDerivedInputsColumnIsPassedOverAndAnUntickedTakenMakesNoTarget() {
        String text = "danger,target.kind,target.taken,target.affordable\nlots,bed,yes,\n1,,FALSE,true";

        assertThat(situations(Village.DESIGN, text))
                .containsExactly(
                        Examples.situation("{'targets': [{'id': 'target', 'kind': 'bed', 'taken': true}]}"),
                        Situation.DEFAULTS);
        assertThat(read(Village.DESIGN, text).warnings())
                .hasSize(2)
                .allMatch(warning -> warning.message().contains("passed over"));
    }

    @Test
    void anEmptyComponentIsTheProfilesOrTheKinds() {
        Design design = Examples.design("""
                'inputs': [{'name': 'at', 'type': 'vector', 'size': 2}, {'name': 'target.at', 'type': 'vector', 'size': 2}],
                'kinds': [{'name': 'bed', 'state': {'at': [3, 4]}}],
                'profiles': [{'name': 'A', 'state': {'at': [1, 2]}}, {'name': 'B', 'base': 'A'}]
                """);

        assertThat(situations(design, "profile,at.x,target.at.x\nB,9,8"))
                .containsExactly(
                        Examples.situation(
                                "{'profile': 'B', 'state': {'at': [9, 2]}, 'targets': [{'id': 'target', 'kind': 'bed', 'state': {'at': [8, 4]}}]}"));
    }

    @Test
    void resultsAreFlatAndReadBackWithoutWarnings() throws IOException {
        Design design = Village.DESIGN
                .withTraits(Stream.of("A", "B", "A, B", "R&D").map(Trait::new).toList())
                .withScenarios(Examples.design("""
                        'scenarios': [{'name': 'Base', 'traits': ['A', 'B'], 'state': {'gold': 1}, 'targets': [{'id': 'b', 'kind': 'bed'}]},
                                      {'name': 'Taken', 'base': 'Base', 'targets': [{'id': 'b', 'taken': true}]},
                                      {'name': 'Odd', 'base': 'Taken', 'traits': ['R&D', 'A, B']}]
                        """).scenarios());
        Catalog catalog = new Catalog(design);
        Path file = folder.resolve("results.csv");
        ResultsCsv.save(new Scorer(design), file, CsvWriter.Separator.COMMA);

        ScenarioImport back = ScenarioImport.read(SheetText.read(file), catalog);
        assertThat(back.scenarios())
                .map(Scenario::written)
                .isEqualTo(design.scenarios().stream().map(catalog::situation).toList());
        assertThat(back.warnings()).isEmpty();
    }
}
