package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RankCommandTest {
    @TempDir
    Path folder;

    private Path design;

    @BeforeEach
    void saveDesign() throws IOException {
        design = CommandRun.save(folder, "guard.json", CommandRun.DESIGN);
    }

    private CommandRun rankTheft(String options) {
        return CommandRun.of(Stream.concat(
                        Stream.of("rank", design, "--scenario", "theft", "--json"), Stream.of(options.split(" ", -1)))
                .toArray());
    }

    @Test
    void printsATableWithBars() {
        assertThat(CommandRun.of("rank", design, "--scenario", "Theft")).isEqualTo(new CommandRun(0, """
                Theft: Chase → a wins
                ▶  1 Chase → a  ████████████              0.500
                     └ Clues    ━━━━━━━━━━━━············  0.500  max
                       └ Near   ━━━━━━━━━━━━············  0.500  at 5
                   2 Rest       █████████▋                0.400
                     └ Tired    ━━━━━━━━━━··············  0.400  at 60
                   3 Patrol     ██████                    0.250  weight ×0.25
                """, ""));
    }

    @Test
    void printsJson() {
        assertThat(CommandRun.withInput(
                                "{'state': {'stamina': Infinity}, 'targets': [{'id': 7.0, 'kind': 'thief'}]}",
                                "rank",
                                design,
                                "--situations",
                                "-",
                                "--json")
                        .out())
                .isEqualTo("""
                {'winner': {'task': 'Patrol', 'target': null}, 'ranking': [\
                {'task': 'Patrol', 'target': null, 'score': 0.25, 'status': 'ok', 'considerations': []}, \
                {'task': 'Rest', 'target': null, 'score': 0, 'status': 'low', 'considerations': [{'name': 'Tired', 'value': 'Infinity', 'score': 0}]}, \
                {'task': 'Chase', 'target': '7', 'score': 0, 'status': 'low', 'considerations': [{'name': 'Clues', 'score': 0, \
                'considerations': [{'name': 'Near', 'value': null, 'score': 0, 'unknown': true}]}]}]}
                """.replace('\'', '"'));
    }

    @Test
    void showCutsDownTheTableButNotTheRanking() {
        assertThat(CommandRun.of("rank", design, "--scenario", "Quiet").out())
                .contains("Patrol wins", "- Rest")
                .doesNotContain("Chase");
        assertThat(CommandRun.of("rank", design, "--scenario", "Quiet", "--json")
                        .each("/ranking/2/task"))
                .containsExactly("Chase");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}\n{'state': {'stamina': 0}}\n",
                "[{}, {'state': {'stamina': 0}}]",
                "\uFEFF[]\r\n\r\n{'State': {'Stamina': '0'}}"
            })
    void readsSituationsInEachForm(String text) {
        assertThat(CommandRun.withInput(text, "rank", design, "--situations", "-", "--json")
                        .each("/winner/task"))
                .containsExactly("Patrol", "Rest");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set STAMINA=12,5                                                           | Rest  | 0.875
            --set stamina=0 --set stamina=null                                           | Chase | 0.5
            --set position=(3,3)                                                         | Chase | 0.9
            --set position={"x":3,"y":3}                                                 | Chase | 0.9
            --set position.X=3                                                           | Chase | 0.6
            --set target.position=0,1                                                    | Chase | 0.9
            --set target.position.y=0                                                    | Chase | 0.7
            --set target.position=null --set target.position.x=0 --set target.position.y=1 | Chase | 0.9
            --profile lazy                                                               | Rest  | 0.4
            """)
    void putsValuesAndAProfileOnTop(String options, String winner, double score) {
        CommandRun run = rankTheft(options);
        assertThat(run.each("/winner/task")).containsExactly(winner);
        assertThat(Double.parseDouble(run.each("/ranking/0/score").get(0))).isCloseTo(score, within(1e-9));
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set stamina        | INPUT=VALUE
            --set stamina=1,500  | could be 1.5 or 1500
            --set position=1,2,5 | decimal comma
            --set position.z=1   | only an x and a y
            --profile Lasy       | did you mean "Lazy"?
            --situations s.json  | not both
            """)
    void refusesWhatCannotBeMeant(String options, String words) {
        rankTheft(options).assertRefused(words);
    }

    @Test
    void warnsOnceOfEachUnknownNameAndScoresTheRest() {
        CommandRun run = CommandRun.withInput(
                "{'stamina': 0}\n{'state': {'stamna': 1}}\n{'state': {'stamna': 2}}",
                "rank",
                design,
                "--situations",
                "-",
                "--set",
                "mod=calm",
                "--json");
        assertThat(run.each("/winner/task")).hasSize(3);
        assertThat(run.err().lines())
                .containsExactly(
                        "warning: --set mod=calm: there is no input \"mod\"; did you mean \"mood\"?",
                        "warning: standard input, line 1: \"stamina\" is skipped: inputs belong within \"state\"",
                        "warning: standard input, line 2: there is no input \"stamna\"; did you mean \"stamina\"?");
    }

    @Test
    void aBadSituationIsNamedByItsLineAndNothingIsPrinted() {
        CommandRun.withInput("{}\n{'state': {'stamina': 'lots'}}", "rank", design, "--situations", "-")
                .assertRefused("line 2", "stamina", "lots");
        CommandRun.of("rank", design, "--situations", "playtest.CSV").assertRefused("playtest.CSV", "no such file");
        CommandRun.withInput("```json\n{}\n```", "rank", design, "--situations", "-")
                .assertRefused("line 1", "'`'");
        CommandRun.of("rank", design, "--scenario", "Thief").assertRefused("Theft");
    }

    @Test
    void aWrongDesignIsRefusedWithEveryError() throws IOException {
        Path wrong = CommandRun.save(
                folder,
                "wrong.json",
                CommandRun.DESIGN
                        .replace("'input': 'stamina'", "'input': 'stamna'")
                        .replace("'from': 10,", "'from': 0,"));
        CommandRun.of("rank", wrong).assertRefused("wrong.json", "2 errors", "\"Rest\" > \"Tired\"", "\"Near\"");
    }

    @Test
    void namesStayTextInTheTerminalAndWholeInJson() throws IOException {
        Path odd = CommandRun.save(
                folder, "odd.json", CommandRun.DESIGN.replace("Patrol", "巡\\u001b[2J\\n\\u009b\\u2028\\ud800%s😀"));
        assertThat(CommandRun.of("rank", odd).out()).contains("巡\\u001b[2J\\u000a\\u009b\\u2028\\ud800%s😀 wins");
        assertThat(CommandRun.of("rank", odd, "--json").each("/winner/task"))
                .containsExactly("巡\u001b[2J\n\u009b\u2028\ud800%s😀");
    }
}
