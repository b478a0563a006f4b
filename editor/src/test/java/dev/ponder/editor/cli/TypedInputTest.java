package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedInputTest {
    @TempDir
    Path folder;

    private Path design;

    @BeforeEach
    void save() throws IOException {
        design = CommandRun.save(folder, "guard.txt", """
    {'format': 1,
     'inputs': [{'name': 'health', 'type': 'number', 'max': 100, 'unit': '%'}, {'name': 'share', 'type': 'number'},
                {'name': 'lit', 'type': 'boolean'}, {'name': 'mood', 'type': 'choice', 'options': ['calm', 'müde']},
                {'name': 'at', 'type': 'vector', 'unit': 'm'}],
     'tasks': [{'name': 'Rest', 'score': {'of': [{'input': 'health'}, {'input': 'share'}, {'input': 'lit'},
       {'input': 'mood', 'curve': {'type': 'table', 'values': {'calm': 1, 'müde': 0.5}}}, {'input': 'at', 'measure': 'length'}]}}]}
    """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    health=50%      | health=50
    share=50%       | share=0.5
    health=1 000    | health=1000
    health="5"      | health=5
    'health=5'      | health=5
    lit=Yes         | lit=true
    mood=“müde”     | mood=müde
    mood=mu\u0308de | mood=müde
    mood=müde\u00a0 | mood=müde
    at=1 2 3        | at=1,2,3
    at=1, 2,3       | at=1,2,3
    at=(1,5; 2; 3)  | at=1.5,2,3
    at.x=3 m        | at=3,0,0
    """)
    void aValueIsSetAsItWasMeant(String typed, String plain) {
        CommandRun expected = CommandRun.of("rank", design, "--json", "--set", plain);
        assertThat(expected.err()).isEmpty();
        assertThat(CommandRun.of("rank", design, "--json", "--set", typed))
                .isEqualTo(expected)
                .isNotEqualTo(CommandRun.of("rank", design, "--json"));
    }

    @Test
    void twoValuesInOneOptionAreRefused() {
        CommandRun.of("rank", design, "--set", "mood=calm,lit=true").assertRefused("a --set of its own");
    }

    @Test
    void anAmbiguousValueIsRefused() {
        CommandRun.of("rank", design, "--set", "health=1,500").assertRefused("1.5 or 1500");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'sate': {'lit': true}}", "{'situations': [{'state': {'lit': true}}]}"})
    void aSituationOfWhichNothingIsReadIsWarnedOf(String json) {
        assertThat(CommandRun.withInput(json, "rank", design, "--situations", "-")
                        .err())
                .contains("is skipped: inputs belong within \"state\"");
    }

    @Test
    void aWorkbookIsToldFromASheet() {
        CommandRun.withInput("PK\3\4\0", "rank", design, "--situations", "-").assertRefused("workbook", "CSV UTF-8");
    }

    @Test
    void lettersThatTheLocaleLostAreNotTakenForAName() {
        CommandRun.of("rank", design, "--set", "mood=m\ufffd\ufffdde").assertRefused("locale", "LC_ALL");
    }

    @Test
    void noCommandWritesOverWhatItReads() throws IOException {
        Path sheet = CommandRun.save(folder, "dusk.csv", "lit\n1");
        Path same = folder.resolve("./guard.txt");
        String before = Files.readString(design);
        CommandRun.of("map", design, "--situations", sheet, "--x", "health", "--out", sheet)
                .assertRefused("overwrite the file of situations");
        CommandRun.of("test", design, "--csv", same).assertRefused("overwrite a design");
        CommandRun.of("test", design, "--junit", same).assertRefused("overwrite a design");
        CommandRun.of("watch", design, "--record", same, "--connect", "127.0.0.1:" + freePort())
                .assertRefused("overwrite a design");
        assertThat(design).hasContent(before);
        assertThat(sheet).hasContent("lit\n1");
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
