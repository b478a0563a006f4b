package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceCommandTest {
    private static final String NIGHT = """
            {'spawn': 'p'}
            {'agent': 'p', 'state': {'stamina': 10}}
            {'frame': 0.25}
            {'agent': 'p', 'targets': [{'id': 'a', 'kind': 'thief', 'state': {'position': [0, 0]}}]}
            {'frame': 0.25, 'end': {'p': 'success'}}
            """;

    @TempDir
    Path folder;

    private CommandRun trace(String design, String script) throws IOException {
        return CommandRun.of(
                "trace", CommandRun.save(folder, "fox.json", design), CommandRun.save(folder, "script.jsonl", script));
    }

    @Test
    void printsTheCallsAndGoalsOfEachFrame() throws IOException {
        assertThat(trace(CommandRun.DESIGN, NIGHT)).isEqualTo(new CommandRun(0, """
                {"calls": ["p start Rest", "p step Rest"], "goals": {"p": "Rest"}}
                {"calls": ["p stop Rest running", "p start Chase a", "p step Chase a", "p stop Chase a success"], \
                "goals": {"p": null}}
                """, ""));
    }

    @Test
    void updatesAndRemovesTargetsAndAgents() throws IOException {
        CommandRun run = trace(CommandRun.DESIGN, """
                {'spawn': 'p'}
                {'spawn': 'P', 'profile': 'lazy'}
                {'agent': 'p', 'targets': [{'id': 7, 'kind': 'thief'}]}
                {'frame': 1, 'end': {'p': 'failure', 'P': 'success'}}
                {'agent': 'p', 'targets': [{'id': '7', 'state': {'position': [1, 1]}}]}
                {'frame': 1}
                {'agent': 'p', 'remove': [7]}
                {'frame': 1}
                {'despawn': 'p'}
                {'frame': 1}
                """);

        assertThat(run.each("/goals/p")).containsExactly("null", "Chase 7", "Patrol", "");
        assertThat(run.each("/goals/P")).containsOnly("null");
        assertThat(run.each("/calls/0"))
                .containsExactly(
                        "p start Patrol", "p start Chase 7", "p stop Chase 7 running", "p stop Patrol running");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'number'            | 'value': 2.5       | '2,5'
            'type': 'boolean'           | 'value': true      | 'TRUE'
            'type': 'choice', 'options': ['calm', 'wary'] | 'value': 'wary' | 'WARY'
            'type': 'predicate'         | 'value': true      | 1
            'type': 'vector', 'size': 2 | 'value': [1, 2]    | '(1, 2)'
            'type': 'vector'            | 'value': [1, 2, 3] | {'x': 1, 'y': 2, 'z': 3}
            """)
    void setsEveryTypeInAnySpellingAndToUnknown(String type, String wanted, String spelled) throws IOException {
        CommandRun run = trace("""
                {'format': 1, 'inputs': [{'name': 'v', TYPE}, {'name': 'target.v', TYPE}],
                 'tasks': [{'name': 'Go', 'score': {}, 'targets': ['*'], 'retry': 0,
                            'while': [{'input': 'v', WANTED}, {'input': 'target.v', WANTED}]}]}
                """.replace("TYPE", type).replace("WANTED", wanted), """
                {'spawn': 'p'}
                {'agent': 'p', 'state': {'V': VALUE}, 'targets': [{'id': 'a'}]}
                {'frame': 1}
                {'agent': 'p', 'targets': [{'id': 'a', 'state': {'v': VALUE}}]}
                {'frame': 1}
                {'agent': 'p', 'targets': [{'id': 'a', 'state': {'v': null}}]}
                {'frame': 1}
                {'agent': 'p', 'targets': [{'id': 'a', 'state': {'v': VALUE}}]}
                {'frame': 1}
                {'agent': 'p', 'state': {'v': null}}
                {'frame': 1}
                """.replace("VALUE", spelled));

        assertThat(run.each("/goals/p")).containsExactly("null", "Go a", "null", "Go a", "null");
    }

    @Test
    void swapsBetweenDesigns() throws IOException {
        CommandRun run = CommandRun.of(
                "trace",
                CommandRun.save(folder, "fox.json", CommandRun.DESIGN),
                CommandRun.save(
                        folder, "script.jsonl", "{'spawn': 'p'} {'swap': 1} {'frame': 1} {'swap': 0} {'frame': 1}"),
                CommandRun.save(folder, "cub.json", "{'format': 1, 'tasks': [{'name': 'Play', 'score': {}}]}"));

        assertThat(run.each("/goals/p")).containsExactly("Play", "Patrol");
    }

    @Test
    void warnsOfAnInputThatTheDesignLacks() throws IOException {
        CommandRun run = trace(CommandRun.DESIGN, NIGHT.replace("stamina", "stamin"));

        assertThat(run.each("/goals/p")).first().isEqualTo("Patrol");
        assertThat(run.err()).contains("script.jsonl, line 2", "did you mean \"stamina\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'rewind': true}                                         | this one has "rewind"
            {}                                                       | needs one of the keys
            [1]                                                      | must be an object
            {'spawn': 'p'}                                           | "p"
            {'spawn': 'q', 'trait': []}                              | "trait" is not a key
            {'spawn': 'q', 'profile': 'Lasy'}                        | did you mean "Lazy"
            {'despawn': 'q'}                                         | no agent "q"
            {'agent': 'p', 'order': null}                            | "order" is not a key
            {'agent': 'p', 'state': {'stamina': 'much'}}             | "much" is not a number
            {'agent': 'p', 'state': {'target.position': [1, 2]}}     | in the state of a target
            {'agent': 'p', 'remove': ['a']}                          | no target "a"
            {'agent': 'p', 'targets': [{'id': 1}, {'id': 1, 'kind': 'x'}]} | cannot change its kind
            {'frame': -1}                                            | 0 seconds or more
            {'frame': 1, 'end': {'p': 'done'}}                       | not "done"
            {'swap': 1}                                              | no design 1
            """)
    void namesTheLineOfAMistake(String line, String cause) throws IOException {
        trace(CommandRun.DESIGN, "{'spawn': 'p'}\n" + line).assertRefused("script.jsonl, line 2: ", cause);
    }

    @Test
    void namesAProgramThatIsCutShort() throws IOException {
        Path program = folder.resolve("fox.program");
        CommandRun.of("compile", CommandRun.save(folder, "fox.json", CommandRun.DESIGN), "--out", program);
        Files.write(program, Arrays.copyOf(Files.readAllBytes(program), 100));

        CommandRun.of("trace", program, CommandRun.save(folder, "script.jsonl", NIGHT))
                .assertRefused("fox.program: ", "cut short");
    }
}
