package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.ServerLoop;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveConnectionTest {
    private static final InetSocketAddress ANY_FREE_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private final Brain<TestCharacter> brain = TestCharacter.brain(
            "'name': 'Tiny', 'tasks': [{'name': 'Work', 'score': {}}], 'profiles': [{'name': 'Keen'}]", "Work");
    private LiveServer server;

    @BeforeEach
    void start() throws IOException {
        brain.spawn("7", new TestCharacter(), "keen").named("Zoë").think();
        server = LiveServer.start(brain, 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void helloIsAnsweredWithTheDesignAndThenTheAgents() throws IOException {
        try (Editor editor = new Editor(server)) {
            editor.say(Editor.HELLO);

            assertThat(editor.next())
                    .isEqualTo(Message.Hello.fromGame(
                            "Tiny", List.of("design", "force", "select"), Inspector.design(brain)));
            assertThat(editor.next()).isEqualTo(new Message.Agents(List.of(new AgentInfo("7", "Zoë", "Keen", "Work"))));
            assertThat(editor.drain()).isEmpty();
            assertThat(server.address().getAddress().getHostAddress()).isEqualTo("127.0.0.1");
        }
    }

    @Test
    void aHelloMayComeInPiecesWithAWatchRightBehindIt() throws IOException {
        try (Editor editor = new Editor(server)) {
            editor.write("\ufeff{\"type\": \"hel");
            Editor.attachedTo(server).close();
            editor.write("lo\", \"protocol\": 1, \"extra\": 0}\r\n{\"type\": \"watch\", \"agent\": 7}\r\n");

            assertThat(editor.next()).isInstanceOf(Message.Hello.class);
            assertThat(editor.next()).isInstanceOf(Message.Agents.class);
            assertThat(((Frame) editor.next()).agent()).isEqualTo("7");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "POST / HTTP/1.1\r",
                "",
                "[]",
                "{'type': 'watch', 'agent': '*'}",
                "{'type': 'hello'}",
                "{'type': 'hello',"
            })
    void anyOtherFirstLineEndsTheConnectionUnanswered(String first) throws IOException {
        try (Editor editor = new Editor(server)) {
            editor.say(first + "\n" + Editor.HELLO + "\n{'type': 'watch', 'agent': '*'}");

            assertThat(editor.nextLine()).isNull();
        }
    }

    @Test
    void theFirstLineMayBe4KiBAndNoMore() throws IOException {
        String longest = Editor.HELLO + " ".repeat(4096 - Editor.HELLO.length());
        try (Editor fits = new Editor(server);
                Editor over = new Editor(server)) {
            fits.say(longest);
            over.say(longest + " ");

            assertThat(fits.next()).isInstanceOf(Message.Hello.class);
            assertThat(over.nextLine()).isNull();
        }
    }

    @Test
    void aMessageOver32MiBEndsTheConnectionWithThatReason() throws IOException {
        try (Editor editor = Editor.attachedTo(server)) {
            editor.write("{" + " ".repeat(32 << 20));

            assertThat(editor.nextLine()).contains("\"error\"", "the limit is 32 MiB");
            assertThat(editor.nextLine()).isNull();
        }
    }

    @Test
    void anotherProtocolIsRefusedByNumber() throws IOException {
        try (Editor editor = new Editor(server)) {
            editor.say("{'type': 'hello', 'protocol': 2}");

            assertThat(editor.next()).isEqualTo(Message.Refusal.otherProtocol(2));
            assertThat(editor.nextLine()).isNull();
        }
    }

    @Test
    void onlyTheRightTokenGetsIn() throws IOException {
        try (LiveServer guarded = LiveServer.start(brain, ANY_FREE_PORT, "sésame")) {
            for (String wrong : List.of(Editor.HELLO, "{'type': 'hello', 'protocol': 1, 'token': 'Sésame'}")) {
                try (Editor editor = new Editor(guarded)) {
                    editor.say(wrong);
                    assertThat(editor.next()).isEqualTo(Message.Refusal.wrongToken());
                    assertThat(editor.nextLine()).isNull();
                }
            }
            try (Editor editor = new Editor(guarded)) {
                editor.say("{'type': 'hello', 'protocol': 1, 'token': 'sésame'}");
                assertThat(editor.next()).isInstanceOf(Message.Hello.class);
            }
        }
    }

    @Test
    void anAddressBeyondLoopbackNeedsAToken() {
        assertThatThrownBy(() ->
                        LiveServer.start(brain, new InetSocketAddress(0), " ").close())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("needs a token");
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        int port = server.address().getPort();
        assertThatThrownBy(() -> LiveServer.start(brain, port).close())
                .isInstanceOf(IOException.class)
                .hasMessageContaining("cannot listen on 127.0.0.1:" + port);
    }

    @Test
    void badCommandsAreRefusedInOrderAndTheUnknownIsSkipped() throws IOException {
        try (Editor editor = Editor.attachedTo(server)) {
            editor.say("{'type': 'pause'}\n{'type': 'dance'}\nnonsense\n{'type': 'force', 'ag\n{'type': 'STEP'}");
            editor.say("{'type': 'design', 'design': 3}\n{'type': 'force'}\n{'type': 'watch', 'every': 'often'}");

            assertThat(editor.drain())
                    .map(answer -> ((Message.Refusal) answer).request())
                    .containsExactly("pause", "step", "design", "force", "watch");
        }
    }

    @Test
    void silentConnectionsCannotLockAnEditorOut() throws IOException {
        List<Editor> silent = new ArrayList<>();
        try (Editor first = Editor.attachedTo(server)) {
            for (int i = 0; i < ServerLoop.MAX_CONNECTIONS; i++) {
                silent.add(new Editor(server));
            }
            Editor.attachedTo(server).close();

            assertThat(silent.get(0).nextLine()).isNull();
            assertThat(first.drain()).isEmpty();
        } finally {
            for (Editor editor : silent) {
                editor.close();
            }
        }
    }

    @Test
    void aHundredEditorsThatComeAndGoLeaveNoThreadOrSocketBehind() throws IOException {
        Editor.attachedTo(server).close();
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        long descriptors = openDescriptors();
        for (int i = 0; i < 100; i++) {
            try (Editor editor = Editor.attachedTo(server)) {
                assertThat(server.editors()).isPositive();
                if (i % 2 == 0) {
                    editor.write("{\"type\": \"wat");
                } else {
                    editor.die();
                }
            }
        }
        Editor.await(() -> {
            server.update();
            return server.editors() == 0;
        });

        assertThat(brain.core.events.hasListeners()).isFalse();
        // The JVM may start a thread or open a file of its own meanwhile, but not one for every tenth editor.
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> !threads.contains(thread))
                .hasSizeLessThan(10)
                .noneMatch(thread -> thread.getName().startsWith("ponder"));
        Editor.await(() -> openDescriptors() < descriptors + 10);
    }

    /** Windows has no such count. */
    private static long openDescriptors() {
        return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                ? unix.getOpenFileDescriptorCount()
                : 0;
    }

    @Test
    void closingFreesThePortAndTheThreadAtOnceEvenWhenInterrupted() throws IOException {
        int port = server.address().getPort();
        Thread thread = Thread.getAllStackTraces().keySet().stream()
                .filter(each -> each.getName().equals("ponder-live-" + port))
                .findFirst()
                .orElseThrow();
        try (Editor editor = Editor.attachedTo(server)) {
            Thread.currentThread().interrupt();
            server.close();

            assertThat(Thread.interrupted()).isTrue();
            assertThat(thread.isAlive()).isFalse();
            assertThat(editor.nextLine()).isNull();
        }
        server = LiveServer.start(brain, port);
        Editor.attachedTo(server).close();
    }

    @Test
    void onePortServesSeveralBrainsAndAnEditorThatNamesNoneGetsTheFirst() throws IOException {
        Brain<TestCharacter> deer =
                TestCharacter.brain("'name': 'Herd', 'tasks': [{'name': 'Graze', 'score': {}}]", "Graze");
        deer.spawn("doe", new TestCharacter());
        server.add("deer", deer);

        try (Editor first = Editor.attachedTo(server);
                Editor second = new Editor(server);
                Editor lost = new Editor(server)) {
            second.say("{'type': 'hello', 'protocol': 1, 'brain': 'Deer'}");
            lost.say("{'type': 'hello', 'protocol': 1, 'brain': 'elk'}");

            assertThat(first.hello)
                    .extracting(Message.Hello::game, Message.Hello::brains)
                    .containsExactly("Tiny", List.of("Tiny", "deer"));
            assertThat((Message.Hello) second.next())
                    .extracting(Message.Hello::game, Message.Hello::brain)
                    .containsExactly("Herd", "deer");
            assertThat(((Message.Agents) second.next()).agents())
                    .map(AgentInfo::id)
                    .containsExactly("doe");
            assertThat(((Message.Refusal) lost.next()).code()).isEqualTo(Message.Refusal.Code.BRAIN);
        }
    }
}
