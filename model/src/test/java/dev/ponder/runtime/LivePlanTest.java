package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.link.Frame;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LivePlanTest {
    @Test
    void aFrameHasThePlanTheRunningStepAndTheFallbacks() throws IOException {
        Play play = new Play("lit", """
                {'name': 'Raid', 'kind': 'compound', 'steps': ['Wait', 'Wait', 'Enter'], 'pre': [{'input': 'lit'}], 'score': {}},
                {'name': 'Enter', 'kind': 'abstract', 'options': ['Door', 'Window']}, {'name': 'Door'}, {'name': 'Window'}, {'name': 'Wait'},
                {'name': 'Match', 'post': [{'input': 'lit'}]}""", "Door Window Wait Match");
        play.achieve("Match", "lit");
        play.succeed("Wait");
        play.fail("Door", "it is locked");
        String watch = "{'type': 'watch', 'agent': 'a', 'every': 600000}";
        try (LiveServer server = LiveServer.start(play.brain, 0);
                Editor editor = Editor.attachedTo(server)) {
            play.frames(3);
            editor.say(watch);
            Frame before = editor.frames().get(0);
            play.frames(2);
            editor.say(watch);
            Frame after = editor.frames().get(0);

            Frame.Step wait = new Frame.Step("Wait", List.of("Raid"));
            assertThat(before.plan())
                    .containsExactly(
                            new Frame.Step("Match", List.of()),
                            wait,
                            wait,
                            new Frame.Step("Door", List.of("Raid", "Enter")));
            assertThat(before.step()).isEqualTo(2);
            assertThat(after.plan()).containsExactly(new Frame.Step("Window", List.of("Raid", "Enter")));
            assertThat(after.step()).isZero();
            assertThat(after.events())
                    .containsExactly(new Frame.Event(
                            1.0, Frame.Event.Kind.FALLBACK, "Window", "Door failed: it is locked; trying Window"));
        }
    }

    @Test
    void aFrameHasStepTargetsWhatRunsAlongsideAndWhoHoldsAClaim() throws IOException {
        Brain<TestCharacter> brain = TestCharacter.brain("""
        'tasks': [{'name': 'Work', 'kind': 'compound', 'steps': ['Chop'], 'score': {}},
          {'name': 'Chop', 'pick': {'targets': ['tree'], 'claim': true}, 'during': ['Hum']}, {'name': 'Hum'}]
        """, "Chop", "Hum");
        for (String id : List.of("a", "b")) {
            Agent<TestCharacter> agent = brain.spawn(id, new TestCharacter());
            agent.addTarget("oak", "tree", "oak");
            agent.addTarget("elm", "tree", "elm");
            agent.think();
            agent.step(1);
        }
        try (LiveServer server = LiveServer.start(brain, 0);
                Editor editor = Editor.attachedTo(server)) {
            editor.say("{'type': 'watch', 'agent': 'b', 'every': 600000}");
            Frame frame = editor.frames().get(0);

            assertThat(frame.plan()).containsExactly(new Frame.Step("Chop", List.of("Work"), "elm"));
            assertThat(frame.during()).containsExactly("Hum");
            assertThat(frame.claims())
                    .containsExactlyInAnyOrder(
                            new Frame.Claim("oak", List.of("a")), new Frame.Claim("elm", List.of("b")));
        }
    }
}
