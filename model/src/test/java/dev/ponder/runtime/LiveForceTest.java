package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveForceTest {
    private static final String LET_GO = "{'type': 'force', 'agent': 'ann', 'task': null}";

    private final Brain<TestCharacter> brain = TestCharacter.brain("""
            'inputs': [{'name': 'key', 'type': 'boolean'}, {'name': 'target.ripe', 'type': 'number'}],
            'tasks': [
              {'name': 'Work', 'weight': 5, 'score': {}},
              {'name': 'Nap', 'weight': 0, 'cooldown': 100, 'score': {}},
              {'name': 'Eat', 'targets': ['apple'], 'score': {'of': [{'input': 'target.ripe'}]}},
              {'name': 'Leave', 'pre': [{'input': 'key'}], 'score': {}},
              {'name': 'Bow', 'interruptible': false, 'score': {}},
              {'name': 'Sing', 'muted': true, 'score': {}}, {'name': 'Rule', 'score': {}}, {'name': 'Walk'}],
            'profiles': [{'name': 'Clerk', 'tasks': ['Work', 'Nap', 'Eat', 'Leave', 'Bow', 'Sing']}]
            """, "Work", "Nap", "Eat", "Leave", "Bow", "Walk");
    private final Agent<TestCharacter> ann = brain.spawn("ann", new TestCharacter(), "Clerk");
    private final List<String> events = TestCharacter.eventsOf(brain);
    private LiveServer server;
    private Editor editor;

    @BeforeEach
    void attach() throws IOException {
        ann.addTarget("tom", "cat", "Tom");
        play();
        events.clear();
        server = LiveServer.start(brain, 0);
        editor = Editor.attachedTo(server);
    }

    @AfterEach
    void detach() throws IOException {
        editor.close();
        server.close();
    }

    private void play() {
        ann.think();
        ann.step(1);
    }

    private String force(String task) throws IOException {
        return editor.ask("{'type': 'force', 'agent': 'ann', 'task': '" + task + "'}");
    }

    private void finishAction() {
        ann.self().onStep = run -> Outcome.SUCCESS;
        ann.step(1);
        ann.self().onStep = run -> Outcome.RUNNING;
    }

    @Test
    void aForcedGoalIsKeptWhateverItsScoreAndCooldownUntilItEnds() throws IOException {
        for (int i = 0; i < 2; i++) {
            assertThat(force("nap")).isEqualTo("ok");
            play();
            play();
            assertThat(ann.currentGoal()).isEqualTo("Nap");
            assertThat(ann.isForced()).isTrue();
            finishAction();
            play();
            assertThat(ann.currentGoal()).isEqualTo("Work");
            assertThat(ann.isForced()).isFalse();
        }
        assertThat(ann.self().calls)
                .startsWith("start Work", "step Work", "stop Work RUNNING", "start Nap", "step Nap");
    }

    @Test
    void itShowsInTheEventsAndNullLetsGo() throws IOException {
        editor.say("{'type': 'watch', 'agent': 'ann', 'every': 600000, 'switches': true}");
        editor.drain();
        editor.say("{'type': 'force', 'agent': 'ann', 'task': 'Nap'}");
        List<Frame> frames = editor.frames();
        assertThat(frames).map(frame -> frame.situation().current().task()).containsExactly("Work", "Nap");
        assertThat(frames.get(0).events())
                .containsExactly(new Frame.Event(
                        1.0, Frame.Event.Kind.SWITCH, "Nap", "Nap is forced by the editor, in place of Work"));

        assertThat(editor.ask(LET_GO)).isEqualTo("ok");
        assertThat(editor.ask(LET_GO)).isEqualTo("ok");
        play();
        assertThat(ann.currentGoal()).isEqualTo("Work");
        assertThat(events).containsOnlyOnce("NOTE the editor lets go of Nap");
    }

    @Test
    void theGoalInHandIsNotStartedAgain() throws IOException {
        assertThat(force("Work")).isEqualTo("ok");
        play();
        assertThat(ann.isForced()).isTrue();
        assertThat(ann.self().calls).containsExactly("start Work", "step Work", "step Work");
    }

    @Test
    void theTargetIsTheOneNamedOrElseTheBestAndItsLossEndsTheGoal() throws IOException {
        ann.addTarget("green", "apple", "Bramley");
        ann.addTarget("7", "apple", "Cox").set(brain.number("target.ripe"), 0.2);
        ann.addTarget("red", "apple", "Gala").set(brain.number("target.ripe"), 0.9);
        force("Eat");
        assertThat(ann.currentTarget().id()).isEqualTo("red");
        editor.ask("{'type': 'force', 'agent': 'ann', 'task': 'Eat', 'target': 7}");
        play();
        assertThat(ann.currentTarget().id()).isEqualTo("7");
        ann.target("7").remove();
        play();
        assertThat(ann.currentGoal()).isEqualTo("Work");
    }

    @Test
    void itWaitsForATaskThatCannotBeInterrupted() throws IOException {
        force("Bow");
        play();
        assertThat(force("Nap")).isEqualTo("ok");
        play();
        assertThat(ann.currentGoal()).isEqualTo("Bow");
        finishAction();
        play();
        assertThat(events)
                .endsWith(
                        "NOTE Nap is forced by the editor, and waits for a task that cannot be interrupted",
                        "SUCCESS Bow succeeded",
                        "SWITCH Nap is forced by the editor");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'agent': 'bob', 'task': 'Nap'                   | there is no agent "bob"
        'agent': 'ann', 'task': 'Napp'                  | there is no goal "Napp"
        'agent': 'ann', 'task': 'Walk'                  | "Walk" is not a goal
        'agent': 'ann', 'task': 'Sing'                  | Sing cannot be forced: it is muted
        'agent': 'ann', 'task': 'Rule'                  | the profile Clerk does not have it
        'agent': 'ann', 'task': 'Eat'                   | ann knows of no target for it
        'agent': 'ann', 'task': 'Eat', 'target': 'pear' | ann knows of no target "pear"
        'agent': 'ann', 'task': 'Eat', 'target': 'tom'  | Eat takes no target of the kind "cat"
        'agent': 'ann', 'task': 'Nap', 'target': 'tom'  | Nap takes no target
        'agent': 'ann', 'task': 'Leave'                 | Leave cannot be forced: it has no plan, as Leave needs key
        """)
    void aRefusalSaysWhyAndChangesNothing(String keys, String reason) throws IOException {
        assertThat(editor.ask("{'type': 'force', " + keys + "}")).contains(reason);
        assertThat(ann.currentGoal()).isEqualTo("Work");
        assertThat(ann.isForced()).isFalse();
        assertThat(events).isEmpty();
    }

    @Test
    void framesSayWhetherTheGoalIsForcedFromTheSwitchOn() throws IOException {
        editor.say("{'type': 'watch', 'agent': 'ann', 'every': 600000, 'switches': true}");
        assertThat(editor.frames()).map(Frame::forced).containsExactly(false);

        editor.say("{'type': 'force', 'agent': 'ann', 'task': 'Nap'}");
        assertThat(editor.frames()).map(Frame::forced).containsExactly(true, true);

        editor.say(LET_GO);
        assertThat(editor.frames()).map(Frame::forced).containsExactly(false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'type': 'force', 'agent': 'bob', 'task': 'Nap'                           | AGENT
        'type': 'force', 'agent': 'ann', 'task': 'Sing'                          | GOAL
        'type': 'force', 'task': 'Nap'                                           | UNREADABLE
        'type': 'pause'                                                          | UNSUPPORTED
        'type': 'design', 'design': {'format': 1, 'tasks': [{'name': ''}]}       | INVALID
        'type': 'design', 'design': {'format': 1, 'tasks': [{'name': 'Work'}]}   | MISMATCH
        """)
    void eachRefusalHasACode(String keys, Message.Refusal.Code code) throws IOException {
        editor.say("{" + keys + "}");

        assertThat(((Message.Refusal) editor.next()).code()).isEqualTo(code);
    }

    @Test
    void theGameKnowsWhomTheEditorHasChosen() throws IOException {
        assertThat(server.selected()).isNull();

        editor.say("{'type': 'select', 'agent': 'ann'}");
        editor.drain();

        assertThat(server.selected()).isEqualTo("ann");
    }
}
