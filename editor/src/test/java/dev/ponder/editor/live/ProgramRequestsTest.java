package dev.ponder.editor.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.link.Message;
import dev.ponder.program.ProgramReader;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ProgramRequestsTest {
    private static final Design SOUND = Examples.design("'tasks': [{'name': 'Rest', 'score': {}}]");

    private final ProgramRequests requests = new ProgramRequests();

    @Test
    void aGameThatTakesOnlyProgramsIsSentOne() {
        Message hello = requests.incoming(Message.Hello.fromGame("Game", List.of("Program", "pause"), null));
        Message.NewProgram sent = (Message.NewProgram) requests.outgoing(new Message.NewDesign(SOUND));

        assertThat(hello).isEqualTo(Message.Hello.fromGame("Game", List.of("design", "pause"), null));
        assertThat(ProgramReader.read(Base64.getDecoder().decode(sent.base64())).designText())
                .isEqualTo(DesignJson.text(SOUND));
        assertThat(requests.incoming(new Message.Ok("program"))).isEqualTo(new Message.Ok("design"));
        assertThat(requests.incoming(new Message.Refusal("program", Message.Refusal.Code.MISMATCH, "why")))
                .isEqualTo(new Message.Refusal("design", Message.Refusal.Code.MISMATCH, "why"));
    }

    @Test
    void aGameThatTakesBothIsSentTheDesign() {
        requests.incoming(Message.Hello.fromGame("Game", List.of("program", "design"), null));

        assertThat(requests.outgoing(new Message.NewDesign(SOUND))).isEqualTo(new Message.NewDesign(SOUND));
    }

    @Test
    void aDesignWithErrorsIsRefusedWithoutBeingSent() throws Exception {
        CompletableFuture<Message.Refusal> refused = new CompletableFuture<>();
        ByteArrayOutputStream wire = new ByteArrayOutputStream();
        try (MessageSender sender = new MessageSender(wire, refused::complete)) {
            sender.programs.incoming(Message.Hello.fromGame("Game", List.of("program"), null));
            sender.send(new Message.NewDesign(
                    Examples.design("'tasks': [{'name': 'Rest', 'score': {'of': [{'input': 'stamina'}]}}]")));

            assertThat(refused.get(20, TimeUnit.SECONDS).message()).contains("stamina");
            assertThat(wire.size()).isZero();
        }
    }
}
