package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.live.GameAddress;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.samples.Sample;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests finding one agent among many, in the Crowd tab and with breakpoints. */
class CrowdWindowTest extends WindowFixture {
    private void attach(GameAddress address) {
        choose(Command.ATTACH);
        enter("Address", address.label());
    }

    @Test
    void theOneThatDithersIsFilteredOutWatchedAndSearchedByFormula() throws IOException {
        try (FakeGame game = new FakeGame()) {
            open(GUARD);
            attach(game.address());
            game.accept();
            for (int time = 0; time <= 60; time++) {
                for (String agent : List.of("Ann", "Bob", "Cy")) {
                    boolean rests = agent.equals("Bob") || (agent.equals("Cy") && time % 2 == 0);
                    game.send("{'agent': '%s', 'time': %d, 'state': {'stamina': %d}, 'current': '%s'}"
                            .formatted(
                                    agent,
                                    time,
                                    agent.equals("Ann") ? 100 - time : rests ? 45 : 55,
                                    rests ? "Rest" : "Patrol"));
                }
            }
            game.send("{'agent': 'Ann', 'time': 60.5, 'current': 'Patrol'}");
            click("Crowd tab");
            eventually(
                    () -> assertThat(rows("Crowd")).containsExactly("Ann, Patrol", "Bob, Rest", "Cy, Rest, 60 flips"));

            pick("Order", "By dithering");
            eventually(() -> assertThat(rows("Crowd").get(0)).startsWith("Cy"));
            type("Name, profile or goal", "patrol");
            eventually(() -> assertThat(rows("Crowd")).containsExactly("Ann, Patrol"));
            robot.hit("ESCAPE");
            pick("Show", "Who has dithered");
            eventually(() -> assertThat(rows("Crowd")).hasSize(1));

            robot.click(OnScreen.row("Crowd", "Cy"));
            eventually(() -> assertThat(state().preview().agent()).isEqualTo("Cy"));
            assertThat(state().preview().storedFrame().time()).isBetween(20.0, 35.0);

            click("Events tab");
            click("Break when…");
            enter("Choose, or type a formula", "stamina < 42");
            robot.click(OnScreen.row("Choices", "Mark for anyone"));
            eventually(() -> assertThat(rows("Hits")).containsExactly("0:59.00, Ann finds true stamina < 42"));
            robot.click(OnScreen.row("Hits", "0:59.00"));
            eventually(() -> assertThat(state().preview().agent()).isEqualTo("Ann"));
            assertThat(state().preview().storedFrame().time()).isEqualTo(59);
        }
    }

    @Test
    void aBreakpointPausesARunningWorldAtTheFrameThatHitIt() throws Exception {
        SampleThread world = SampleThread.start(Sample.DRONES, 0);
        try {
            start();
            attach(world.address());
            click("Crowd tab");
            eventually(() -> assertThat(rows("Crowd")).hasSizeGreaterThan(2));

            click("Events tab");
            pickFrom("Break when…", "starts a goal");
            robot.click(OnScreen.row("Choices", "Pause for anyone"));
            eventually(() -> assertThat(state().preview().link().paused()).isTrue());
            StoredFrame hit = state().preview().storedFrame();
            assertThat(hit.chosen()).isNotNull();
            assertThat(state().preview().link().agent()).isEqualTo(hit.agent());
            eventually(() -> assertThat(rows("Hits")).isNotEmpty());

            click("Remove starts a goal");
            choose(Command.PAUSE);
            eventually(() -> assertThat(state().preview().link().paused()).isFalse());
        } finally {
            world.stop();
        }
    }
}
