package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.disk.ProgramWriter;
import dev.ponder.editor.exchange.export.Toolchain;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tests the window against the C# example game. */
class CSharpGameWindowTest extends WindowFixture {
    private static final Path RUNTIME = Path.of("../runtimes/csharp").toAbsolutePath();
    private static final Design SAMPLE = DesignFile.read(RUNTIME.resolve("Samples~/Guard/guard.ponder.json"));

    private Process game;

    @AfterEach
    void stopGame() {
        if (game != null) {
            game.destroyForcibly();
        }
    }

    @Test
    void aSentDesignChangesWhatTheGuardDoes() throws IOException {
        attach(RUNTIME.resolve("Samples~/Guard/guard.program"));
        eventually(() -> assertThat(goal()).isEqualTo("Patrol"));

        makePatrolWorthless();
        choose(Command.SEND_DESIGN);
        eventually(() -> assertThat(goal()).isEqualTo("Rest"));
        assertThat(link().design()).isEqualTo(design());
        assertThat(link().fault()).isNull();

        choose(Command.PAUSE);
        eventually(() -> assertThat(link().paused()).isTrue());
        choose(Command.STEP);
        select("Patrol");
        choose(Command.FORCE);
        eventually(() -> {
            assertThat(link().frame().forced()).isTrue();
            assertThat(link().frame().plan()).extracting(Frame.Step::task).containsExactly("Patrol");
        });
        assertThat(link().refusal()).isNull();
    }

    @Test
    void aGameThatWatchesTheProgramFollowsEachSave() throws IOException {
        Path program = file().resolveSibling(file().getFileName().toString().split("\\.", -1)[0] + ".program");
        Files.write(program, ProgramWriter.compile(SAMPLE));
        attach(program);
        eventually(() -> assertThat(goal()).isEqualTo("Patrol"));

        choose(Command.PROGRAM_AT_SAVE);
        makePatrolWorthless();
        choose(Command.SAVE);

        eventually(() -> assertThat(link().design()).isEqualTo(design()));
        eventually(() -> assertThat(goal()).isEqualTo("Rest"));
    }

    private void attach(Path program) throws IOException {
        Toolchain.require("dotnet");
        game = new ProcessBuilder(RUNTIME.resolve("run").toString(), "Example", program.toString(), "0")
                .redirectErrorStream(true)
                .start();
        String first = game.inputReader().readLine();
        assertThat(first).startsWith("Attach to ");
        open(SAMPLE);
        choose(Command.ATTACH);
        enter("Address", first.substring("Attach to ".length()));
    }

    private void makePatrolWorthless() {
        select("Patrol");
        enter("Weight", "0.001");
    }

    private LiveSnapshot link() {
        return state().preview().link();
    }

    private String goal() {
        assertThat(link()).isNotNull().extracting(LiveSnapshot::frame).isNotNull();
        GoalTarget current = link().frame().situation().current();
        return current == null ? null : current.task();
    }
}
