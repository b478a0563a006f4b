package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.analysis.fit.DetunedSamples;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.samples.Sample;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FitCommandTest {
    private static final String TYPED = """
      \uFEFF// Gärtner\r
      {'format':1, 'TASKS':[\r
      \t{'name':'Dig', 'score':{} /* plain */ },\r
      \t{'name':'Nap', 'Weight': 5.0e-1 , 'score':{}},],\r
       'scenarios':[{'name':'Noon', 'expect':{%s}}]}""".replace('\'', '"');

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aDisturbedSampleIsRepairedInNineSeedsOfTen(Sample sample) throws IOException {
        int repaired = 0;
        for (int seed = 0; seed < 10; seed++) {
            Path in = folder.resolve("in.json");
            Path out = folder.resolve(seed + ".json");
            DesignFile.save(DetunedSamples.of(sample, seed), in);
            assertThat(CommandRun.of("test", in).status()).isEqualTo(1);
            repaired += CommandRun.of("fit", in, "--out", out, "--seed", seed).status() == 0
                            && CommandRun.of("test", out).status() == 0
                    ? 1
                    : 0;
        }
        assertThat(repaired).isGreaterThanOrEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void onlyTheNumbersChangeInAFileAsItWasTyped(Charset charset) throws IOException {
        String typed = TYPED.formatted("\"scores\": {\"Dig\": [2, 2], \"Nap\": [0.7, 0.7]}");
        Path file = Files.writeString(folder.resolve("d.json"), typed, charset);
        CommandRun run = CommandRun.of("fit", file, "--out", file);
        assertThat(run.status()).as(run.toString()).isZero();
        assertThat(run.out())
                .contains("task \"Dig\": weight 1 → 2", "task \"Nap\": weight 0.5 → 0.7", "2 numbers changed");
        assertThat(Files.readString(file, charset))
                .isEqualTo(typed.replace("5.0e-1", "0.7").replace("{} /*", "{}, \"weight\": 2 /*"));
    }

    @Test
    void aProfilesOverridesAreWrittenIntoAFileAsItWasTyped() throws IOException {
        String typed = """
                {'format': 1, // Gärtner
                 'tasks': [{'name': 'Dig', 'score': {}}, {'name': 'Nap', 'weight': 0.5, 'score': {}}],
                 'profiles': [{'name': 'Idler' /* yawn */}],
                 'scenarios': [{'name': 'Noon', 'profile': 'Idler', 'expect': {'scores': {'Nap': [2, 2]}}},
                               {'name': 'Dusk', 'expect': {'winner': 'Nap'}}]}""".replace('\'', '"');
        Path file = Files.writeString(folder.resolve("d.json"), typed);
        CommandRun.of("fit", file, "--out", file, "--profile", "Idle")
                .assertRefused("--profile", "did you mean \"Idler\"");
        assertThat(CommandRun.of("fit", file, "--out", file, "--profile", "idler")
                        .out())
                .contains("Fitting for the profile \"Idler\". That leaves out 1 scenario.", "1 of 1 scenario passed");
        String fitted = typed.replace("\"format\": 1", "\"format\": 2")
                .replace("\" /*", "\", \"overrides\": [{\"task\": \"Nap\", \"weight\": 2}] /*");
        assertThat(file).hasContent(fitted);

        Files.writeString(
                file, fitted.replace("\"Nap\": [2, 2]", "\"Dig\": [3, 3]").replace("2}]", "2 /* long */}]"));
        assertThat(CommandRun.of("fit", file, "--out", file, "--profile", "Idler")
                        .status())
                .isZero();
        assertThat(Files.readString(file)).contains("2 /* long */}, {\"task\": \"Dig\", \"weight\": 3}]");
    }

    @Test
    void aDesignThatPassesComesOutAsItWentIn() throws IOException {
        Path file = Files.writeString(folder.resolve("d.json"), TYPED.formatted("\"winner\": \"Dig\""));
        assertThat(CommandRun.of("fit", file, "--out", folder.resolve("out.json"))
                        .out())
                .contains("nothing changed");
        assertThat(folder.resolve("out.json")).hasSameBinaryContentAs(file);
    }

    @Test
    void aContradictionIsNamedAndNothingIsWritten() throws IOException {
        Path file = CommandRun.save(
                folder,
                "d.json",
                CommandRun.DESIGN.replace(
                        "'scenarios': [", "'scenarios': [{'name': 'Lull', 'expect': {'winner': 'Rest'}},"));
        CommandRun run = CommandRun.of("fit", file, "--out", folder.resolve("out.json"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("\"Lull\" and \"Quiet\" contradict each other", "nothing was written")
                .doesNotContain("Theft");
        assertThat(folder.resolve("out.json")).doesNotExist();
    }

    @Test
    void badInputIsRefused() throws IOException {
        Path file = CommandRun.save(folder, "d.json", CommandRun.DESIGN);
        CommandRun.of("fit", file).assertRefused("--out");
        CommandRun.of("fit", file, "--out", folder).assertRefused("folder");
        CommandRun.of("fit", file, "--out", folder.resolve("no/out.json")).assertRefused("cannot be written");
        CommandRun.of(
                        "fit",
                        CommandRun.save(folder, "bad.json", CommandRun.DESIGN.replace("'to': 0", "'to': 100")),
                        "--out",
                        file)
                .assertRefused("from and to must differ");
    }
}
