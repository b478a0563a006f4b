package dev.ponder.editor.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.editor.exchange.export.Toolchain;
import dev.ponder.file.DesignJson;
import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests reading the versions that a real git keeps, and the markers that it leaves. */
class ConflictedFileTest {
    @TempDir
    Path folder;

    private static Design weighing(double weight) {
        return Examples.design("'tasks': [{'name': 'Rest', 'weight': " + weight + ", 'score': {}}]");
    }

    private static ConflictedFile read(Path file) {
        return ConflictedFile.read(file, new UnreadableException("it is no design"));
    }

    private void git(String arguments) {
        Toolchain.run(
                folder,
                "sh",
                "-c",
                "git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false " + arguments);
    }

    private void commit(Path file, double weight) throws IOException {
        DesignFile.save(weighing(weight), file);
        git("add .");
        git("commit -m 'Weigh " + weight + "'");
    }

    @Test
    void gitGivesTheRevisionsAndTheBaseOfAMergeInProgress() throws IOException {
        Toolchain.require("git");
        Path file = folder.resolve("my guard.ponder.json");
        git("init -b main");
        commit(file, 2);
        git("checkout -b topic");
        commit(file, 3);
        git("checkout main");
        commit(file, 4);

        assertThat(Git.revisions(file)).extracting(Git.Revision::subject).containsExactly("Weigh 4.0", "Weigh 2.0");
        assertThat(Git.design(file, "topic")).isEqualTo(weighing(3));
        assertThatThrownBy(() -> Git.design(file, "nowhere")).hasMessageContaining("git says");
        assertThatThrownBy(() -> Git.design(file, "--help")).hasMessageContaining("dash");

        git("-c merge.conflictStyle=merge merge topic || true");
        ConflictedFile sides = read(file);
        assertThat(List.of(sides.base(), sides.ours(), sides.theirs()))
                .containsExactly(weighing(2), weighing(4), weighing(3));
    }

    @Test
    void markersWithWindowsLineEndsAndNoGitGiveBothSidesAndNoBase() throws IOException {
        Path file = folder.resolve("guard.ponder.json");
        Files.writeString(
                file,
                "<<<<<<< ours\n%s=======\n%s>>>>>>> theirs\n"
                        .formatted(DesignJson.text(weighing(2)), DesignJson.text(weighing(3)))
                        .replace("\n", "\r\n"));
        ConflictedFile sides = read(file);
        assertThat(Arrays.asList(sides.base(), sides.ours(), sides.theirs()))
                .containsExactly(null, weighing(2), weighing(3));
    }

    @Test
    void aFileWithNoMarkersKeepsItsOwnFailure() throws IOException {
        Path file = Files.writeString(folder.resolve("guard.ponder.json"), "{");
        assertThatThrownBy(() -> read(file)).hasMessage("it is no design");
    }
}
