package dev.ponder.editor.exchange.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.exchange.CsvWriter;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.InputType;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResultsCsvTest {
    @TempDir
    Path folder;

    private Path export(Design design) throws IOException {
        return export(design, CsvWriter.Separator.COMMA);
    }

    @Test
    void theSemicolonFormHasDecimalCommas() throws IOException {
        Scenario loud = new Scenario(
                "a;b, 1.5", Situation.DEFAULTS.withState(State.EMPTY.with("noise", new Value.Scalar(0.75))));

        assertThat(Files.readAllLines(export(Sheets.GUARD.withScenarios(List.of(loud)), CsvWriter.Separator.SEMICOLON)))
                .last()
                .isEqualTo("\"a;b, 1.5\";;0,75;;;;;;;Listen;;;;0,75;0,5;0;");
    }

    private Path export(Design design, CsvWriter.Separator separator) throws IOException {
        Path file = folder.resolve("results.csv");
        ResultsCsv.save(new Scorer(design), file, separator);
        return file;
    }

    @Test
    void aRowHoldsItsResultsAndNoFormula() throws IOException {
        Scenario loud = new Scenario(
                        "=1+1", Situation.DEFAULTS.withState(State.EMPTY.with("noise", new Value.Scalar(0.75))))
                .withExpect(Expectation.NONE.withWinner("Listen"));
        assertThat(Files.readAllLines(export(Sheets.GUARD.withScenarios(List.of(loud)))))
                .containsExactly(
                        "\ufeffname,stamina,noise,health,lit,mood,position.x,position.y,winner,result: winner,result: target,result: test,result: failures,score: Listen,score: Rest,score: Chase,result: left out",
                        "'=1+1,,0.75,,,,,,Listen,Listen,,passed,,0.75,0.5,0,");
    }

    @ParameterizedTest
    @EnumSource(CsvWriter.Separator.class)
    void whatIsExportedReadsBackAsTheSameScenarios(CsvWriter.Separator separator) throws IOException {
        Situation full = new Situation(
                "Lazy",
                List.of(),
                new State(Map.of(
                        "stamina",
                        new Value.Scalar(Double.NEGATIVE_INFINITY),
                        "noise",
                        new Value.Scalar(1.125),
                        "mood",
                        Value.UNKNOWN,
                        "lit",
                        new Value.Flag(false),
                        "name",
                        new Value.Scalar(-1e-9),
                        "position",
                        Value.UNKNOWN)),
                List.of(new TargetState("@a", "thief", State.EMPTY.with("position", Value.Vector.of(-1, 2.5)))),
                null,
                List.of());
        Design design = NewEntries.append(Sheets.GUARD, Section.INPUT, new Input("name", InputType.NUMBER))
                .design()
                .withScenarios(Stream.of(
                                "=1+1",
                                "'=1+1",
                                "-x",
                                "'tis",
                                "a,\"b\"\nc",
                                "stamina",
                                "守卫",
                                "a\rb",
                                "a\r\nb",
                                "\rc\r",
                                "a;b")
                        .map(name -> new Scenario(
                                name,
                                name,
                                "",
                                null,
                                name.length() > 4 ? full : Situation.DEFAULTS,
                                Set.of(),
                                null,
                                null,
                                Expectation.NONE.withWinner("Rest")))
                        .toList());
        ScenarioImport back = ScenarioImport.read(SheetText.read(export(design, separator)), new Catalog(design));
        assertThat(back.scenarios()).isEqualTo(design.scenarios());
        assertThat(back.warnings()).isEmpty();
    }

    @Test
    void whatARowCannotHoldIsNamedOnTheWayBack() throws IOException {
        Design design = Sheets.GUARD.withScenarios(
                List.of(new Scenario("Busy", Situation.DEFAULTS.withCurrent(new GoalTarget("Rest", null)))));
        assertThat(ScenarioImport.read(SheetText.read(export(design)), new Catalog(design))
                        .warnings())
                .singleElement()
                .satisfies(warning -> assertThat(warning.message()).contains("the current goal"));
    }

    @Test
    void importedNamesAreMadeUnique() {
        Design design = Sheets.GUARD.withScenarios(List.of(new Scenario("Dusk", Situation.DEFAULTS)));
        ScenarioImport found = ScenarioImport.read(
                new SheetText("s.csv", "name,lit\ndusk,1\nDusk (2),1\nDusk,1\n,1"), new Catalog(design));
        assertThat(found.addTo(design).design().scenarios())
                .map(Scenario::name)
                .containsExactly("Dusk", "dusk (3)", "Dusk (2)", "Dusk (4)", "Row 5");
    }
}
