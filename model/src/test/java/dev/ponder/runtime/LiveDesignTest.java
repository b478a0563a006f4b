package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.agent.LoadedDesign;
import dev.ponder.link.Message;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveDesignTest {
    private static final String KEYS =
            "'inputs': [{'name': 'fear', 'type': 'number'}], 'tasks': [{'name': 'Work', 'weight': 2, 'score': {}}, {'name': 'Nap', 'score': {}}]";
    private static final String SEND = "{'type': 'design', 'design': {'format': 1, " + KEYS + "}}";

    private final Brain<TestCharacter> brain = TestCharacter.brain(KEYS, "Work", "Nap");
    private final Agent<TestCharacter> ann = brain.spawn("ann", new TestCharacter());
    private LiveServer server;
    private Editor editor;

    @BeforeEach
    void attach() throws IOException {
        ann.set(brain.number("fear"), 1);
        ann.think();
        server = LiveServer.start(brain, 0);
        editor = Editor.attachedTo(server);
    }

    @AfterEach
    void detach() throws IOException {
        editor.close();
        server.close();
    }

    @Test
    void aSentDesignDecidesTheNextThinkAndEveryEditorIsTold() throws IOException {
        try (Editor other = Editor.attachedTo(server)) {
            editor.say(SEND.replace("'weight': 2", "'weight': 0.5"));
            List<Message> heard = editor.drain();
            Message.NewDesign changed = new Message.NewDesign(Inspector.design(brain));
            assertThat(heard).containsExactly(new Message.Ok("design"), changed);
            assertThat(other.drain()).containsExactly(changed);
            assertThat(ann.currentGoal()).isEqualTo("Work");
            ann.think();
            assertThat(ann.currentGoal()).isEqualTo("Nap");
        }
    }

    @Test
    void aForcedGoalOutlastsASentDesign() throws IOException {
        editor.ask("{'type': 'force', 'agent': 'ann', 'task': 'Nap'}");
        assertThat(editor.ask(SEND.replace("'weight': 2", "'weight': 3"))).isEqualTo("ok");
        ann.think();
        assertThat(ann.currentGoal()).isEqualTo("Nap");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'weight': 2   | 'weight': 'much'                                  | weight
        'weight': 2   | 'weight' 2                                        | line 1
        'score': {}}] | 'score': {'of': [{'input': 'hope'}]}}]            | hope
        'name': 'Nap' | 'name': 'Fly'                                     | Fly
        'number'}     | 'number'}, {'name': 'dark', 'type': 'predicate'}  | dark
        'number'      | 'boolean'                                         | fear
        """)
    void aDesignThatIsWrongOrDoesNotFitIsRefusedAndTheOldRunsOn(String text, String replacement, String named)
            throws IOException {
        LoadedDesign old = brain.core.design;
        editor.say(SEND.replace(text, replacement));

        assertThat(editor.drain()).singleElement().isInstanceOfSatisfying(Message.Refusal.class, refusal -> {
            assertThat(refusal.request()).isEqualTo("design");
            assertThat(refusal.message()).contains(named);
        });
        assertThat(brain.core.design).isSameAs(old);
        assertThat(ann.self().calls).containsExactly("start Work");
    }

    @Test
    void halfADesignFromAnEditorThatDiesChangesNothing() throws IOException {
        LoadedDesign old = brain.core.design;
        Editor.attachedTo(server).die();
        Editor.await(() -> {
            server.update();
            return server.editors() == 1;
        });
        assertThat(editor.drain()).isEmpty();
        assertThat(brain.core.design).isSameAs(old);
    }
}
