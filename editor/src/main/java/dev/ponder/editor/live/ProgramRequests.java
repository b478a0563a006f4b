package dev.ponder.editor.live;

import dev.ponder.editor.disk.ProgramWriter;
import dev.ponder.link.Message;
import dev.ponder.text.Names;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets the rest of the editor treat a game that takes only compiled programs as one that takes designs. */
final class ProgramRequests {
    private volatile boolean needed;

    /** Returns a game's message as a game that takes designs would have put it. */
    @Nullable
    Message incoming(@Nullable Message message) {
        if (message instanceof Message.Hello hello) {
            needed = Names.indexOf(hello.can(), Message.NewProgram.TYPE) >= 0
                    && Names.indexOf(hello.can(), Message.NewDesign.TYPE) < 0;
            List<String> can = hello.can().stream().map(this::asDesign).toList();
            return new Message.Hello(
                    hello.protocol(), hello.token(), hello.game(), can, hello.design(), hello.brain(), hello.brains());
        } else if (message instanceof Message.Refusal refusal) {
            return new Message.Refusal(asDesign(refusal.request()), refusal.code(), refusal.message());
        }
        return message instanceof Message.Ok ok ? new Message.Ok(asDesign(ok.request())) : message;
    }

    /** Returns what to send for a request. It throws {@link RefusalException} for a design that does not compile. */
    Message outgoing(Message request) {
        return needed && request instanceof Message.NewDesign sent
                ? new Message.NewProgram(Base64.getEncoder().encodeToString(ProgramWriter.compile(sent.design())))
                : request;
    }

    private String asDesign(String type) {
        return needed && Names.same(type, Message.NewProgram.TYPE) ? Message.NewDesign.TYPE : type;
    }
}
