package dev.ponder.editor.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Task;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests saving and recognising design files. */
class SavingTest {
    private static final Design OLD = RandomDesigns.design(1);
    private static final Design NEW = RandomDesigns.design(2);

    @TempDir
    Path folder;

    private Path saved(Design design) throws IOException {
        Path file = folder.resolve("farm.ponder.json");
        DesignFile.save(design, file);
        return file;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    @Test
    void keysHaveAFixedOrderDefaultsAreLeftOutAndEachEntryHasALine() throws IOException {
        assertThat(Files.readString(saved(Examples.design("""
                'tasks': [{'score': {'combine': 'product', 'of': [{'weight': 1.0, 'input': 'wet'},
                  {'of': [{'curve': {'halfLife': 2.50, 'from': 0, 'high': 1, 'type': 'DECAY'}, 'input': 'wet'}], 'combine': 'max'}]},
                  'retry': 1, 'args': {'b': [1, 2], 'a': null}, 'name': 'Dry off', 'pre': [{'value': true, 'op': '==', 'input': 'wet'}]}],
                'profiles': [], 'inputs': [{'default': null, 'type': 'boolean', 'name': 'wet'}], '$schema': 'ponder.schema.json'
                """)))).isEqualTo("""
                {
                  "$schema": "ponder.schema.json",
                  "format": 1,
                  "inputs": [
                    {"name": "wet", "type": "boolean", "default": null}
                  ],
                  "tasks": [
                    {"name": "Dry off", "args": {"b": [1, 2], "a": null}, "pre": [{"input": "wet"}], "score": {"of": [
                      {"input": "wet"},
                      {"combine": "max", "of": [
                        {"input": "wet", "curve": {"type": "decay", "halfLife": 2.5}}
                      ]}
                    ]}}
                  ]
                }
                """);
    }

    @Test
    void replacesTheFileAndLeavesNothingElse() throws IOException {
        saved(OLD);
        Path file = saved(NEW);
        assertThat(DesignFile.read(file)).isEqualTo(NEW);
        assertThat(files()).containsExactly(file);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void neverWritesIntoTheOldFile() throws IOException {
        try (InputStream opened = Files.newInputStream(saved(OLD))) {
            saved(NEW);
            assertThat(DesignJson.read(JsonText.read("old", opened).value())).isEqualTo(OLD);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsLinksAndPermissions() throws IOException {
        Path file = Files.setPosixFilePermissions(saved(OLD), PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        DesignFile.save(NEW, link);

        assertThat(link).isSymbolicLink();
        assertThat(DesignFile.read(file)).isEqualTo(NEW);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void aDesignThatWouldNotOpenAgainLeavesTheOldFileWhole() throws IOException {
        Path file = saved(OLD);
        Task endless = new Task("Endless", Group.EMPTY)
                .withSettings(GoalSettings.DEFAULT.withWeight(Double.POSITIVE_INFINITY));

        assertThatThrownBy(() -> saved(NEW.withNote("x".repeat(JsonText.MAX_BYTES))))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("32 MiB");
        assertThatThrownBy(() -> saved(NEW.withTasks(List.of(endless))))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("weight");
        assertThat(Files.readString(file)).isEqualTo(DesignJson.text(OLD));
        assertThat(files()).containsExactly(file);
    }

    @Test
    void aSaveThatFailsAtItsLastStepLeavesNoDraft() throws IOException {
        Path inTheWay = Files.createDirectory(folder.resolve("farm.ponder.json"));
        Path kept = Files.writeString(inTheWay.resolve("kept.txt"), "kept");

        assertThatThrownBy(() -> saved(NEW)).isInstanceOf(IOException.class);
        assertThat(kept).hasContent("kept");
        assertThat(files()).containsExactly(inTheWay);
    }

    @Test
    void aFileThatIsBrieflyInUseIsRetried() throws IOException {
        AtomicInteger attempts = new AtomicInteger();
        AtomicFile.retryWhileInUse(() -> {
            if (attempts.incrementAndGet() < 4) {
                throw new AccessDeniedException("farm.ponder.json");
            }
        });
        assertThat(attempts).hasValue(4);
    }

    @Test
    void aFileThatStaysInUseNamesTheLikelyPrograms() {
        assertThatThrownBy(() -> AtomicFile.retryWhileInUse(() -> {
                    throw new FileSystemException("farm.ponder.json", null, "It is being used by another process.\r\n");
                }))
                .hasMessage(
                        "It is being used by another process; a virus scanner, a sync program or a running game may have the file open");
    }

    @Test
    void aNameThatIsTooLongIsNotBlamedOnAnotherProgram() throws IOException {
        assertThatThrownBy(() -> DesignFile.save(NEW, folder.resolve("x".repeat(300))))
                .isInstanceOf(IOException.class)
                .hasMessageNotContaining("virus");
        assertThat(files()).isEmpty();
    }

    @Test
    void aDesignIsRecognisedByItsContentEvenIfItDoesNotOpen() throws IOException {
        String text = DesignJson.text(OLD);
        Path file = folder.resolve("notes.txt");
        for (String design : List.of(
                text,
                "{\"tasks\": [], \"Format\": 9}",
                "// Mine\n" + text,
                "<<<<<<< HEAD\n" + text,
                "\uFEFF{\"format\": 1, \"tasks\": [")) {
            for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
                assertThat(DesignFile.holdsDesign(Files.writeString(file, design, charset)))
                        .as(design)
                        .isTrue();
            }
        }
    }

    @Test
    void otherFilesAreNotDesignsWhateverTheirName() throws IOException {
        Path file = folder.resolve("farm.ponder.json");
        assertThat(DesignFile.holdsDesign(file)).isFalse();
        assertThat(DesignFile.holdsDesign(folder)).isFalse();
        String hello = "{\"type\": \"hello\", \"design\": {\"format\": 1}}\n";
        for (String other :
                List.of("", "[1]", "return {}", "name,format\n", hello, hello + "{\"type\": \"frame\"}\n")) {
            assertThat(DesignFile.holdsDesign(Files.writeString(file, other)))
                    .as(other)
                    .isFalse();
        }
    }

    @Test
    void aTableOverDuplicateOptionsStillSaves() throws IOException {
        Table table = new Table(List.of(new Table.Entry("dry", 0.5))).over(List.of("dry", "Dry"));
        Design design = Design.EMPTY.withShared(
                List.of(new Consideration("Weather", new InputExpression("sky"), new Curve(table))));
        assertThat(Files.readString(saved(design))).contains("\"values\": {\"dry\": 0.5}");
    }
}
