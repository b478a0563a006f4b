package dev.ponder.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the launcher with scripts in place of Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String LISTING = "-XX:DumpLoadedClassList=";

    @TempDir
    Path folder;

    private Path root;
    private Path source;

    @BeforeEach
    void makeCheckout() throws IOException {
        root = folder.resolve("my checkout");
        source = Files.writeString(
                Files.createDirectories(root.resolve("model/src/main")).resolve("A.java"), "");
        Files.copy(Path.of("../ponder"), root.resolve("ponder"));
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/ponder"));
        script(
                "tools/mvn",
                "cat; echo noise; echo built >> builds; sleep 0.3; [ ! -f broken ] && echo jar > editor/target/ponder.jar.new");
        script("jdk/bin/java", """
                [ "$1" != -Xshare:dump ] || exec cp "${2#*=}" "${3#*=}"
                case $2 in -XX:DumpLoadedClassList=*) cp loaded "${2#*=}" ;; esac
                echo "$2" > sharing; cat "$4"; shift 4; printf '[%s]' "$@"; cat; exit 7""");
    }

    private void script(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.setPosixFilePermissions(
                Files.writeString(file, "#!/bin/sh\n" + text + "\n"), PosixFilePermissions.fromString("rwx------"));
    }

    private Process start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "link", "a b", "")
                .directory(folder.toFile())
                .redirectInput(Files.writeString(Files.createTempFile(folder, "in", ""), "input")
                        .toFile());
        builder.environment().put("PATH", folder.resolve("tools") + File.pathSeparator + System.getenv("PATH"));
        builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        return builder.start();
    }

    private static void assertEnds(Process process, int status, String output) throws Exception {
        assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
        assertThat(process.getInputStream()).hasContent(output);
        assertThat(process.exitValue()).isEqualTo(status);
    }

    private static void assertRan(Process process) throws Exception {
        assertEnds(process, 7, "jar\n[a b][]input");
    }

    @Test
    void buildsOnceForTwoAtOnceAndAgainOnlyWhenStale() throws Exception {
        for (Process process : List.of(start(), start())) {
            assertRan(process);
        }
        assertRan(start());
        assertThat(root.resolve("builds")).content().hasLineCount(1);
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
        assertRan(start());
        assertThat(root.resolve("builds")).content().hasLineCount(2);
    }

    @Test
    void takesOverTheLockOfALauncherThatWasKilled() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        Files.writeString(Files.createDirectories(root.resolve("target")).resolve("launcher.lock"), ended.pid() + "\n");
        assertRan(start());
    }

    @Test
    void archivesTheClassesOfTheFirstWindowForOneJarAndOneJava() throws Exception {
        assertThat(sharingOfARun()).isEqualTo("-Xshare:auto");

        Files.createFile(folder.resolve("a b"));
        Files.write(folder.resolve("loaded"), new byte[100]);
        assertThat(sharingOfARun()).startsWith(LISTING);

        Files.write(folder.resolve("loaded"), new byte[700_000]);
        assertThat(sharingOfARun()).startsWith(LISTING);
        String sharing = sharingOfARun();
        assertThat(sharing).startsWith("-XX:SharedArchiveFile=");
        Path archive = Path.of(sharing.substring(sharing.indexOf('=') + 1));
        assertThat(archive).hasSameBinaryContentAs(folder.resolve("loaded"));

        Files.setLastModifiedTime(archive, FileTime.from(Instant.EPOCH));
        assertThat(sharingOfARun()).startsWith(LISTING);
        assertThat(sharingOfARun()).isEqualTo(sharing);

        Files.setLastModifiedTime(folder.resolve("jdk/bin/java"), FileTime.from(Instant.EPOCH));
        assertThat(sharingOfARun()).startsWith(LISTING);
    }

    /** Waits for the archive that the run makes, after which its list of classes is gone. */
    private String sharingOfARun() throws Exception {
        assertRan(start());
        String sharing = Files.readString(folder.resolve("sharing")).strip();
        if (sharing.startsWith(LISTING)) {
            Path classes = Path.of(sharing.substring(LISTING.length()));
            Instant deadline = Instant.now().plusSeconds(60);
            while (Files.exists(classes) && Instant.now().isBefore(deadline)) {
                Thread.sleep(20);
            }
            assertThat(classes).doesNotExist();
        }
        return sharing;
    }

    @Test
    void runsNothingAfterAFailedBuild() throws Exception {
        Files.createFile(root.resolve("broken"));
        assertEnds(start(), 2, "");
        assertThat(root.resolve("target/launcher.lock")).doesNotExist();
    }
}
