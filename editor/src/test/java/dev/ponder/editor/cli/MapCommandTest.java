package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.ColorFunctions;
import dev.ponder.design.Design;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.workspace.Document;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapCommandTest {
    @TempDir
    Path folder;

    private Path design;

    @BeforeEach
    void saveTheDesign() throws IOException {
        design = CommandRun.save(folder, "guard.ponder.json", CommandRun.DESIGN);
    }

    private CommandRun map(String out, String options) {
        return CommandRun.of(
                Stream.concat(Stream.of("map", design, "--out", folder.resolve(out)), Stream.of(options.split(" ")))
                        .toArray());
    }

    private List<String> table(String options) throws IOException {
        CommandRun run = map("map.csv", options);
        assertThat(run.status()).as(run.err()).isZero();
        return Files.readAllLines(folder.resolve("map.csv"));
    }

    @Test
    void aSweepRunsFromMinToMaxInEveryLocale() throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(table("--x Stamina --steps 9"))
                    .hasSize(10)
                    .startsWith("stamina,winner", "0,Rest", "12.5,Rest")
                    .endsWith("75,Rest", "87.5,Patrol", "100,Patrol");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aChoiceHasAPointForEachOptionAndNoWinnerIsAnEmptyCell() throws IOException {
        assertThat(table("--x stamina --y mood --steps 2 --profile Lazy"))
                .containsExactly("stamina,mood,winner", "0,calm,Rest", "100,calm,", "0,wary,Rest", "100,wary,");
    }

    @Test
    void aTargetMovesOverAFloorPlan() throws IOException {
        assertThat(table("--scenario Theft --set position=-5,0 --x target.position.x --y target.position.y --steps 11"))
                .hasSize(122)
                .startsWith("target.position.x,target.position.y,winner")
                .contains("0.3,0,Chase", "1,1,Rest");
    }

    @Test
    void usersTextStaysText() throws IOException {
        design = CommandRun.save(
                folder,
                "odd.json",
                CommandRun.DESIGN
                        .replace("Rest", "=1+1")
                        .replace("Patrol", "Go, \\'now\\'")
                        .replace("stamina", "@st"));
        assertThat(table("--x @st --steps 2")).containsExactly("'@st,winner", "0,'=1+1", "100,\"Go, \"\"now\"\"\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--x stamina", "--x mood", "--x stamina --y mood"})
    void aPictureShowsTheWinnersColour(String axes) throws IOException {
        CommandRun run = map("map.PNG", axes);
        assertThat(run.status()).as(run.err()).isZero();
        BufferedImage image = ImageIO.read(folder.resolve("map.PNG").toFile());
        Set<Integer> colors = Arrays.stream(
                        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .distinct()
                .boxed()
                .collect(Collectors.toSet());
        Design read = Document.read(design).saved();
        assertThat(colors)
                .contains(ColorFunctions.mix(Palette.ofTask(read, 1), Color.WHITE, 0.5f)
                        .getRGB());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "m.csv | --x stamna | did you mean \"stamina\"",
                "m.csv | --x position | position.x or position.y",
                "m.csv | --x position.z | no input \"position.z\"",
                "m.csv | --x target.position.x | has no target",
                "m.csv | --x target.position.x --scenario Theft --target b | no target \"b\"",
                "m.csv | --x stamina --y STAMINA | both",
                "m.csv | --x stamina --steps 1 | 2 or more",
                "m.png | --x stamina --y mood --steps 99999 | 2048 or less",
                "m.svg | --x stamina | .png or .csv",
                "none/m.csv | --x stamina | no such file or folder"
            })
    void aMistakeIsNamedAndNothingIsWritten(String out, String options, String words) {
        map(out, options).assertRefused(words);
        assertThat(folder.resolve(out)).doesNotExist();
    }

    @Test
    void severalSituationsAreRefused() {
        CommandRun.withInput(
                        "{}\n{}",
                        "map",
                        design,
                        "--situations",
                        "-",
                        "--x",
                        "stamina",
                        "--out",
                        folder.resolve("m.csv"))
                .assertRefused("one situation", "has 2");
    }

    @Test
    void aDerivedInputIsRefusedWithTheInputsBehindIt() throws IOException {
        Path file = CommandRun.save(
                folder,
                "derived.json",
                CommandRun.DESIGN.replace(
                        "'inputs': [",
                        "'inputs': [{'name': 'far', 'type': 'vector', 'size': 2, 'formula': 'position * half'}, {'name': 'half', 'type': 'number', 'formula': 'stamina / 2'},"));
        CommandRun.of("map", file, "--x", "far.x", "--out", folder.resolve("m.csv"))
                .assertRefused("--x: \"far\" is worked out by a formula", "behind it: \"stamina\", \"position\"");
    }
}
