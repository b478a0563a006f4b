package dev.ponder.link;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.Fields;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.JsonText;
import dev.ponder.file.Node;
import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Messages as they go over the wire. Types and keys that this version does not know are skipped. */
public final class MessageJson {
    private MessageJson() {}

    /**
     * Reads one message, or throws {@link UnreadableException}. Returns null for a type that it does not know.
     *
     * @param faults told why a hello's design cannot be read; the rest of the hello still stands
     */
    public static @Nullable Message read(JsonText text, Consumer<String> faults) {
        Node node = text.value();
        if (!node.json().isObject()) {
            throw node.wrong("a message must be an object in { }");
        }
        Fields fields = node.fields();
        return switch (fields.optional("type", type -> Names.key(type.json().asText()), "frame")) {
            case "frame" -> FrameJson.read(node);
            case "hello" -> readHello(fields, faults);
            case "agents" -> new Message.Agents(fields.list("agents", MessageJson::readAgent));
            case Message.Watch.TYPE ->
                new Message.Watch(
                        fields.optional("agent", Node::id),
                        fields.optional("every", MessageJson::readPeriod, Message.Watch.DEFAULT_PERIOD),
                        fields.optional("others", MessageJson::readPeriod),
                        fields.flag("switches", false));
            case Message.NewDesign.TYPE -> new Message.NewDesign(DesignJson.read(fields.required("design")));
            case Message.Pause.TYPE -> new Message.Pause();
            case Message.Resume.TYPE -> new Message.Resume();
            case Message.Step.TYPE -> new Message.Step();
            case Message.Force.TYPE ->
                new Message.Force(
                        fields.required("agent").id(),
                        fields.optional("task", Node::text),
                        fields.optional("target", Node::id));
            case "select" -> new Message.Select(fields.required("agent").id());
            case "ok" -> new Message.Ok(fields.text("for"));
            case "error" -> new Message.Refusal(fields.text("for"), fields.text("message"));
            default -> null;
        };
    }

    /** Returns the message as one line of UTF-8, with its newline. */
    public static byte[] line(Message message) {
        return (JsonLayout.line(write(message).json()) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static JsonObject write(Message message) {
        if (message instanceof Frame frame) {
            return FrameJson.write(frame, typed("frame"));
        }
        if (message instanceof Message.Hello hello) {
            return typed("hello")
                    .put("protocol", new IntNode(hello.protocol()))
                    .text("token", hello.token())
                    .text("game", hello.game())
                    .optional(
                            "can",
                            hello.game().isEmpty() && hello.can().isEmpty() ? null : hello.can(),
                            can -> JsonObject.array(can, TextNode::new))
                    .optional("design", hello.design(), DesignJson::write);
        }
        if (message instanceof Message.Agents agents) {
            return typed("agents").put("agents", JsonObject.array(agents.agents(), MessageJson::writeAgent));
        }
        if (message instanceof Message.Watch watch) {
            return typed(Message.Watch.TYPE)
                    .put("agent", textOrNull(watch.agent()))
                    .put("every", new IntNode(watch.every()))
                    .optional("others", watch.others(), IntNode::new)
                    .flag("switches", watch.switches(), false);
        }
        if (message instanceof Message.NewDesign changed) {
            return typed(Message.NewDesign.TYPE).put("design", DesignJson.write(changed.design()));
        }
        if (message instanceof Message.Pause) {
            return typed(Message.Pause.TYPE);
        }
        if (message instanceof Message.Resume) {
            return typed(Message.Resume.TYPE);
        }
        if (message instanceof Message.Step) {
            return typed(Message.Step.TYPE);
        }
        if (message instanceof Message.Force force) {
            return typed(Message.Force.TYPE)
                    .put("agent", force.agent())
                    .put("task", textOrNull(force.task()))
                    .optional("target", force.target(), TextNode::new);
        }
        if (message instanceof Message.Select select) {
            return typed("select").put("agent", select.agent());
        }
        if (message instanceof Message.Ok ok) {
            return typed("ok").put("for", ok.request());
        }
        Message.Refusal refusal = (Message.Refusal) message;
        return typed("error").put("for", refusal.request()).put("message", refusal.message());
    }

    private static JsonNode textOrNull(@Nullable String text) {
        return text == null ? NullNode.instance : new TextNode(text);
    }

    private static JsonObject typed(String type) {
        return new JsonObject().put("type", type);
    }

    private static Message.Hello readHello(Fields fields, Consumer<String> faults) {
        int protocol = fields.required("protocol").whole();
        if (protocol != Message.PROTOCOL) {
            // The other keys may mean something else in that version.
            return new Message.Hello(protocol, "", "", List.of(), null);
        }
        Design design = null;
        try {
            design = fields.optional("design", node -> node.isEmptyTable() ? null : DesignJson.read(node));
        } catch (UnreadableException e) {
            faults.accept(String.valueOf(e.getMessage()));
        }
        return new Message.Hello(
                protocol,
                fields.optional("token", Node::id, ""),
                fields.optional("game", Node::id, ""),
                fields.list("can", Node::text),
                design);
    }

    private static int readPeriod(Node node) {
        return (int) Math.max(0, node.number());
    }

    private static AgentInfo readAgent(Node node) {
        if (node.json().isValueNode()) {
            return new AgentInfo(node.id(), "", "", "");
        }
        Fields fields = node.fields();
        return new AgentInfo(
                fields.required("id").id(),
                fields.optional("name", Node::id, ""),
                fields.text("profile"),
                fields.text("task"));
    }

    private static JsonNode writeAgent(AgentInfo agent) {
        return new JsonObject()
                .put("id", agent.id())
                .text("name", agent.name())
                .text("profile", agent.profile())
                .text("task", agent.task())
                .json();
    }
}
