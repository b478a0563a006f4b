package dev.ponder.runtime;

import static dev.ponder.runtime.Event.Kind.FAILURE;
import static dev.ponder.runtime.Event.Kind.FALLBACK;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PreemptTest {
    private static Play chase(boolean preempt, String sightKeys, String positionKeys) {
        Play play = new Play("sees", """
                {'name': 'Chase', 'kind': 'abstract', 'preempt': %s, 'options': ['Sight', 'Position', 'Heading'], 'score': {}},
                {'name': 'Sight', 'while': [{'input': 'sees'}] %s}, {'name': 'Position' %s}, {'name': 'Heading'}""".formatted(preempt, sightKeys, positionKeys), "Sight Position Heading");
        play.set("sees", true);
        play.frames(1);
        return play;
    }

    private static void see(Play play, boolean... frames) {
        for (boolean sees : frames) {
            play.set("sees", sees);
            play.frames(1);
        }
    }

    @Test
    void itGoesBackToAnOptionThatFailedAndThenTriesTheOthersAfresh() {
        Play play = chase(true, "", "");
        play.fail("Position", "nobody is there");
        see(play, false, false, true, false);

        assertThat(play.told(FALLBACK))
                .containsExactly(
                        "Sight failed: sees is no longer true; trying Position",
                        "Position failed: nobody is there; trying Heading",
                        "the conditions of Sight have become true; going back to it from Heading",
                        "Sight failed: sees is no longer true; trying Position");
        assertThat(play.calls).containsSubsequence("stop Sight FAILURE", "stop Heading RUNNING", "start Sight");
        assertThat(play.told(FAILURE)).isEmpty();
    }

    @Test
    void withoutPreemptItStays() {
        Play play = chase(false, "", "");
        see(play, false, true, true);

        assertThat(play.started()).containsExactly("Sight", "Position");
    }

    @Test
    void anOptionThatTimedOutWaitsForItsConditionsToTurnTrueAnew() {
        Play play = chase(true, ", 'timeout': 0.5", "");
        see(play, true, true, true, true);
        assertThat(play.started()).containsExactly("Sight", "Position");
        see(play, false, true);

        assertThat(play.started()).containsExactly("Sight", "Position", "Sight");
    }

    @Test
    void anUninterruptibleOptionIsNotLeftUntilItEnds() {
        Play play = chase(true, "", ", 'interruptible': false");
        see(play, false, true, true);
        assertThat(play.agent.currentStep()).isEqualTo("Position");
        play.fail("Position", "nobody is there");
        see(play, true, true);

        assertThat(play.started()).containsExactly("Sight", "Position", "Sight");
    }

    @Test
    void goingBackComesBeforeTheFailureThatTheSameChangeCauses() {
        Play play = chase(true, "", ", 'while': [{'input': 'sees', 'value': false}]");
        see(play, false, true);

        assertThat(play.started()).containsExactly("Sight", "Position", "Sight");
    }

    @Test
    void theConditionsOfTheTaskThatAnOptionStartsWithCount() {
        Play play = new Play("armed", """
                {'name': 'Raid', 'kind': 'compound', 'steps': ['Fight', 'Loot'], 'score': {}},
                {'name': 'Fight', 'kind': 'abstract', 'preempt': true, 'options': ['Duel', 'Punch']},
                {'name': 'Duel', 'kind': 'compound', 'steps': ['Draw']}, {'name': 'Draw', 'pre': [{'input': 'armed'}]},
                {'name': 'Punch'}, {'name': 'Loot'}""", "Draw Punch Loot");
        play.succeed("Draw");
        play.frames(2);
        play.set("armed", true);
        play.frames(2);

        assertThat(play.started()).containsExactly("Punch", "Draw", "Loot");
    }
}
