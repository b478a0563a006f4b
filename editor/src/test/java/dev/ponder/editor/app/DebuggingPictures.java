package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.timeline.TimelinePlot;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.samples.Sample;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Takes the pictures of the README and of docs/debugging.md. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class DebuggingPictures extends WindowFixture {
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    @Test
    void aDroneRunsLowAndIsLookedBackOn() throws Exception {
        SampleThread world = SampleThread.start(Sample.DRONES, 0);
        try {
            new Settings(home(), Runnable::run).put("drawer", 290);
            start();
            click("Edit a copy of Drones");
            choose(Command.ATTACH);
            EventThread.run(() -> editor.liveLink().setPeriod(100));
            enter("Address", world.address().label());
            robot.click(row("Outline", "Pursuit"));
            robot.hit("LEFT");
            unfold("Energy");
            select("Battery low");
            awaitGoal("Energy");
            click("Pause");
            eventually(() -> assertThat(state().preview().link().paused()).isTrue());
            lookBackOn(moment -> "Pursuit".equals(moment.chosen()));
            Screenshots.shoot(editor.window(), "editor");

            lookBackOn(moment -> !"Pursuit".equals(moment.chosen())
                    && moment.frame().situation().targets().stream()
                            .anyMatch(target -> target.kind().equals("decoy")));
            robot.click(row("Ranking", "Energy"));
            robot.hit("LEFT");
            robot.click(row("Ranking", "Pursuit → " + decoy()));
            unfold("Pursuit");
            unfold("Noticed");
            unfold("Point of interest");
            select("Near enough to care");
            Screenshots.shoot(editor.window(), "timeline");
        } finally {
            world.stop();
        }
    }

    @Test
    void aCrowdOfDrones() throws Exception {
        SampleThread world = SampleThread.start(Sample.DRONES, 0, 24);
        try {
            new Settings(home(), Runnable::run).put("drawer", 400);
            start();
            choose(Command.ATTACH);
            enter("Address", world.address().label());
            Thread.sleep(Duration.ofMinutes(1).toMillis());
            click("Crowd tab");
            Screenshots.shoot(editor.window(), "crowd");
        } finally {
            world.stop();
        }
    }

    /** Shows the last such moment that lies some seconds back. */
    private void lookBackOn(Predicate<StoredFrame> wanted) {
        List<StoredFrame> moments = state().preview().track().frames();
        double latest = moments.get(moments.size() - 1).time() - 6;
        StoredFrame found = moments.stream()
                .filter(moment -> moment.time() < latest)
                .filter(wanted)
                .reduce((earlier, later) -> later)
                .orElseThrow();
        robot.click(OnScreen.middleOf(() -> OnScreen.named("Timeline", TimelinePlot.class)));
        EventThread.run(() -> editor.workspace().showFrame(found));
    }

    /** The first minute is left to fill the timeline. */
    private void awaitGoal(String goal) throws InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        Thread.sleep(Duration.ofMinutes(1).toMillis());
        while (!goal.equals(state().preview().goal())) {
            assertThat(Instant.now()).as("waiting for " + goal).isBefore(deadline);
            Thread.sleep(100);
        }
    }

    private String decoy() {
        return state().preview().frame().situation().targets().stream()
                .filter(target -> target.kind().equals("decoy"))
                .findFirst()
                .orElseThrow()
                .id();
    }
}
