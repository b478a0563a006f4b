package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.workspace.Document;
import dev.ponder.file.DesignJson;
import dev.ponder.samples.SampleDesigns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
    private static final String PET = """
        {'format': 2, 'inputs': [{'name': 'hunger', 'type': 'number', 'max': 100, 'drift': 1}],
         'tasks': [{'name': 'Nap', 'weight': 0.5, 'score': {}, 'until': false},
                   {'name': 'Eat', 'duration': 10, 'effects': ['hunger = 0'], 'score': {'of': [{'input': 'hunger', 'curve': {'type': 'logistic', 'midpoint': 50.5, 'steepness': 1}}]}}],
         'scenarios': [{'name': 'Day', 'simulate': {'seconds': 300, 'tick': 1}, 'expect': {'time': {'Eat': [70, 90]}}},
                       {'name': 'Full', 'state': {'hunger': 10}, 'expect': {'winner': 'Nap'}}]}""";

    @TempDir
    Path folder;

    private Path design;

    @BeforeEach
    void saveTheDesign() throws IOException {
        design = CommandRun.save(folder, "pet.ponder.json", PET);
    }

    @Test
    void printsALineOfJsonForEachRun() {
        assertThat(CommandRun.of(
                                "simulate",
                                design,
                                "--scenario",
                                "day",
                                "--seconds",
                                "2 min",
                                "--runs",
                                2,
                                "--set",
                                "hunger=41",
                                "--json")
                        .out()
                        .lines())
                .hasSize(2)
                .last()
                .isEqualTo(
                        "{\"seed\": 2, \"seconds\": 120, \"time\": {\"Nap\": 100, \"Eat\": 20}, \"idle\": 0, \"starts\": {\"Nap\": 3, \"Eat\": 2}, \"inputs\": {\"hunger\": {\"min\": 1, \"max\": 60, \"end\": 41}}}");
    }

    @Test
    void playsTenMinutesOfTheDefaultsAndPrintsBars() {
        assertThat(CommandRun.of("simulate", design).out().lines())
                .satisfiesExactly(
                        title -> assertThat(title).isEqualTo("The defaults: 10 min in ticks of 0.06 s"),
                        nap -> assertThat(nap).startsWith("Nap").endsWith("8 min 25 s  10 starts"),
                        eat -> assertThat(eat).startsWith("Eat").endsWith("1 min 35 s  10 starts"));
    }

    @Test
    void aRecordingReplaysWithNoDifferenceAndThePictureIsDrawn() throws IOException {
        Path recording = folder.resolve("day.jsonl");
        Path picture = folder.resolve("day.png");
        assertThat(CommandRun.of("simulate", design, "--record", recording, "--out", picture)
                        .status())
                .isZero();
        CommandRun replay = CommandRun.of("replay", design, recording, "--json");
        assertThat(replay.each("/frames")).containsExactly("1020");
        assertThat(replay.out()).contains("\"differences\": []");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(2200);
    }

    @Test
    void fitMeetsATimeKeepsTheOtherScenarioAndSaysWhatElseChanges() {
        assertThat(CommandRun.of("test", design).out())
                .contains("expected 1 min 10 s to 1 min 30 s in \"Eat\", but \"Eat\" took 49 s in run 1");
        assertThat(CommandRun.of("fit", design, "--out", design).out())
                .contains("1 number changed")
                .containsPattern("sampled situations: Nap . Eat in \\d+ %");
        assertThat(CommandRun.of("test", design).out()).contains("2 passed, 0 failed");
    }

    @Test
    void fitSaysWhenTheTimesCannotAllBeHad() throws IOException {
        design = CommandRun.save(folder, "pet.ponder.json", PET.replace("[70, 90]", "[70, 90], 'Nap': [250, 300]"));
        assertThat(CommandRun.of("fit", design, "--out", design).out())
                .contains("add up to 5 min 20 s, and it plays for 5 min");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--seconds 1e12 --tick 1 | 100 million",
                "--runs 10001 | 100 million",
                "--runs 0 | runs must be",
                "--tick 0 | tick must be",
                "--seconds long | not a length of time",
                "--seconds 1,500 | write the one you mean",
                "--scenario Dya | did you mean",
                "--out day.svg | .png"
            })
    void aMistakeIsNamed(String options, String words) {
        CommandRun.of(Stream.concat(Stream.of("simulate", design), Stream.of(options.split(" ")))
                        .toArray())
                .assertRefused(words);
    }

    @Test
    void theColonyIsSoundPassesItsScenariosAndIsSavedAsPonderWould() throws IOException {
        Path colony = Files.write(folder.resolve("colony.json"), SampleDesigns.read(SampleDesigns.COLONY));
        assertThat(CommandRun.of("check", colony).out()).contains("no problems");
        assertThat(CommandRun.of("test", colony).out()).contains("4 passed, 0 failed");
        assertThat(colony).hasContent(DesignJson.text(Document.read(colony).saved()));
    }
}
