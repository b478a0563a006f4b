package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class DuringTest {
    private final Play play = new Play("", """
            {'name': 'Fight', 'kind': 'compound', 'steps': ['Strafe', 'Duck'], 'during': 'Shout', 'retry': 9, 'cooldown': 9, 'score': {}},
            {'name': 'Strafe', 'during': [{'task': 'Shoot', 'args': {'burst': 3}}]}, {'name': 'Duck'}, {'name': 'Shout'},
            {'name': 'Shoot', 'pre': 'false'}""", "Strafe Duck Shout Shoot");

    private List<String> frame() {
        play.calls.clear();
        play.frames(1);
        return play.calls;
    }

    @Test
    void theyStartBeforeTheFirstActionAndStopAfterTheLast() {
        assertThat(frame())
                .containsExactly(
                        "start Shout", "start Shoot", "start Strafe", "step Shout", "step Shoot", "step Strafe");
        play.succeed("Strafe", "Duck");
        assertThat(frame())
                .containsExactly(
                        "step Shout", "step Shoot", "step Strafe", "stop Strafe SUCCESS", "stop Shoot RUNNING");
        assertThat(frame())
                .containsExactly("start Duck", "step Shout", "step Duck", "stop Duck SUCCESS", "stop Shout RUNNING");
    }

    @Test
    void oneThatSucceedsStartsAgainInTheNextFrameWithItsOwnArgs() {
        play.script("Shoot", run -> run.isDuring() && run.arg("burst", 0) == 3 ? Outcome.SUCCESS : Outcome.FAILURE);
        frame();

        assertThat(frame())
                .containsExactly("start Shoot", "step Shout", "step Shoot", "stop Shoot SUCCESS", "step Strafe");
    }

    @Test
    void oneThatFailsFailsItsTask() {
        frame();
        play.fail("Shoot", "it jammed");

        assertThat(frame())
                .containsExactly(
                        "step Shout", "step Shoot", "stop Shoot FAILURE", "stop Strafe RUNNING", "stop Shout RUNNING");
        assertThat(play.told(Event.Kind.FAILURE)).containsExactly("Fight failed at Shoot: it jammed");
    }

    @Test
    void aDespawnFromOneStopsAllAndStepsNoMore() {
        frame();
        play.script("Shout", run -> {
            run.agent().despawn();
            return Outcome.RUNNING;
        });

        assertThat(frame())
                .containsExactly("step Shout", "stop Strafe RUNNING", "stop Shoot RUNNING", "stop Shout RUNNING");
    }

    @Test
    void theirActionsMustBeRegistered() {
        assertThatThrownBy(
                        () -> new Play("", "{'name': 'Run', 'during': 'Pant', 'score': {}}, {'name': 'Pant'}", "Run"))
                .hasMessageContaining("Pant");
    }
}
