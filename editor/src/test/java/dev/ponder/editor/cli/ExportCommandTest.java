package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"cpp, namespace ponder::oldFox {", "CSharp, namespace Ponder.OldFox", "lua, -- old fox"})
    void writesTheSameSourceWhereverItGoes(String language, String heading) throws IOException {
        Path design = CommandRun.save(folder, "old fox.ponder.json", CommandRun.DESIGN);
        assertThat(CommandRun.of("export", design, "--to", language, "--out", folder.resolve("one")))
                .isEqualTo(new CommandRun(0, "", ""));
        CommandRun.of("export", design, "--to", language, "--out", folder.resolve("two"));
        assertThat(Files.readString(folder.resolve("one")))
                .contains(heading)
                .doesNotContain(folder.toString())
                .isEqualTo(Files.readString(folder.resolve("two")));
    }

    @Test
    void warnsOfWhatItLeavesOut() throws IOException {
        Path design = CommandRun.save(folder, "fox.json", """
                {'format': 2,
                 'inputs': [{'name': 'dark', 'type': 'boolean'}, {'name': 'agent.since.Nap', 'type': 'number'},
                   {'name': 'drowsy', 'type': 'number', 'formula': 'agent.since.Nap / 60'}],
                 'tasks': [{'name': 'Dine', 'kind': 'compound', 'steps': ['Eat'], 'score': {}}, {'name': 'Eat'},
                   {'name': 'Prowl', 'pre': [{'input': 'dark'}], 'retry': 5, 'score': {}},
                   {'name': 'Nap', 'targets': 'den', 'claim': true, 'score': {'of': [{'input': 'drowsy'}]}},
                   {'name': 'Yelp', 'score': {}}, {'name': 'Sulk', 'muted': true, 'cooldown': 9, 'score': {}}],
                 'profiles': [{'name': 'Cub', 'variety': 0.2, 'overrides': [{'task': 'Yelp', 'cooldown': 3}]}]}""");
        Path out = folder.resolve("fox.lua");

        assertThat(CommandRun.of("export", design, "--to", "lua", "--out", out))
                .isEqualTo(new CommandRun(0, "", """
                @conditions and plans are not exported: "Dine" and "Prowl" can win with no plan
                @timers are not exported: your game must keep the cooldown or retry of "Prowl" and "Yelp", and pass in "cooling"
                @timers are not exported: your game must set the agent.* inputs for "Nap"
                @variety is not exported: the best goal always wins for "Cub"
                @granting claims is not exported: your game must mark the targets of "Nap" as "taken"
                """.replace("@", "warning: " + design + ": ")));
        assertThat(out).exists();
    }

    @Test
    void takesAnotherName() throws IOException {
        CommandRun.of(
                "export",
                CommandRun.save(folder, "fox.json", CommandRun.DESIGN),
                "--to",
                "cpp",
                "--out",
                folder.resolve("cub.h"),
                "--name",
                "Fox cub");
        assertThat(Files.readString(folder.resolve("cub.h"))).contains("namespace ponder::foxCub {");
    }

    @Test
    void refusesBadInputAndWritesNothing() throws IOException {
        Path design = CommandRun.save(folder, "fox.json", CommandRun.DESIGN);
        Path broken = CommandRun.save(
                folder, "broken.json", CommandRun.DESIGN.replace("'input': 'stamina'", "'input': 'stamin'"));
        Path out = folder.resolve("fox.lua");
        CommandRun.of("export", broken, "--to", "lua", "--out", out).assertRefused("broken.json", "Rest", "stamin");
        CommandRun.of("export", design, "--to", "rust", "--out", out).assertRefused("cpp, csharp, lua", "rust");
        CommandRun.of("export", design, "--to", "lua", "--out", out.resolve("fox.lua"))
                .assertRefused("cannot be written");
        CommandRun.of("export", design, "--to", "lua", "--out", design).assertRefused("overwrite a design");
        assertThat(out).doesNotExist();
        assertThat(Files.readString(design)).startsWith("{");
    }
}
