package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.file.JsonText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a command line printed and returned. */
record CommandRun(int status, String out, String err) {
    /** Single quotes stand for double ones. */
    static final String DESIGN = """
            {'format': 1,
             'inputs': [{'name': 'stamina', 'type': 'number', 'max': 100, 'default': 100},
                        {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']},
                        {'name': 'position', 'type': 'vector', 'size': 2},
                        {'name': 'target.position', 'type': 'vector', 'size': 2, 'default': null}],
             'tasks': [{'name': 'Rest', 'score': {'of': [
                          {'name': 'Tired', 'input': 'stamina', 'curve': {'type': 'linear', 'from': 100, 'to': 0}}]}},
                       {'name': 'Patrol', 'weight': 0.25, 'score': {}},
                       {'name': 'Chase', 'targets': ['thief'], 'score': {'of': [{'name': 'Clues', 'combine': 'max', 'of': [
                          {'name': 'Near', 'input': 'position', 'measure': 'distance', 'to': 'target.position',
                           'curve': {'type': 'linear', 'from': 10, 'to': 0}}]}]}}],
             'profiles': [{'name': 'Lazy', 'tasks': ['Rest']}],
             'scenarios': [{'name': 'Quiet', 'show': ['Rest'], 'expect': {'winner': 'Patrol'}},
                           {'name': 'Theft', 'state': {'stamina': 60}, 'expect': {'winner': 'Chase'},
                            'targets': [{'id': 'a', 'kind': 'thief', 'state': {'position': [3, 4]}}]}]}
            """;

    static CommandRun of(Object... args) {
        return withInput("", args);
    }

    static CommandRun withInput(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(input.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        int status = Main.run(
                new Terminal(in, out, err, TerminalCapabilities.PLAIN),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new CommandRun(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    static Path save(Path folder, String name, String json) throws IOException {
        return Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }

    /** Returns what a JSON pointer names in each line of the output. */
    List<String> each(String pointer) {
        assertThat(status).as(err).isZero();
        return out.lines()
                .map(line ->
                        new JsonText("output", line).value().json().at(pointer).asText())
                .toList();
    }

    void assertRefused(String... words) {
        assertThat(status).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).contains("ponder: ").contains(words).doesNotContain("Exception");
    }
}
