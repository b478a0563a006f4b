package dev.ponder.link;

import static dev.ponder.file.Codec.ID;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.TEXTS;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.design.Design;
import dev.ponder.file.Codec;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.file.KeyTable;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Message.Agents;
import dev.ponder.link.Message.Force;
import dev.ponder.link.Message.Hello;
import dev.ponder.link.Message.NewDesign;
import dev.ponder.link.Message.Ok;
import dev.ponder.link.Message.Refusal;
import dev.ponder.link.Message.Select;
import dev.ponder.link.Message.Status;
import dev.ponder.link.Message.Watch;
import dev.ponder.text.Names;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Messages as they go over the wire. Types and keys that this version does not know are skipped. */
public final class MessageJson {
    private record Type(String word, Class<?> record, Codec<Message> codec) {}

    private static final Codec<Integer> PERIOD = Codec.INTEGER.readBy(node -> (int) Math.max(0, node.number()));
    private static final Codec<Design> DESIGN = new Codec<>(DesignJson::read, DesignJson::write);
    private static final Codec<AgentInfo> AGENT =
            KeyTable.object(null, new AgentInfo("", "", "", ""), MessageJson::agent);
    private static final Codec<List<AgentInfo>> AGENTS =
            AGENT.readBy(MessageJson::readAgent).list();
    private static final Codec<Refusal.Code> CODE = Codec.keyword(Refusal.Code.values())
            .readBy(node -> Stream.of(Refusal.Code.values())
                    .filter(code -> Names.same(code.word(), node.json().asText()))
                    .findFirst()
                    .orElse(Refusal.Code.OTHER));

    /** A game that was written for an earlier Ponder may use these keys for its own ends. */
    private static final Codec<String> LENIENT_TEXT =
            TEXT.readBy(node -> node.json().asText());

    private static final Codec<List<String>> LENIENT_TEXTS =
            TEXTS.readBy(node -> node.json().isArray() ? node.list(LENIENT_TEXT.reader()) : List.of());

    private static final List<Type> TYPES = List.of(
            type("frame", FrameJson.DEFAULTS, FrameJson::frame),
            type("hello", Hello.fromEditor(""), MessageJson::hello),
            type("agents", new Agents(List.of()), (keys, it) -> new Agents(keys.always("agents", AGENTS, it.agents()))),
            type(Watch.TYPE, new Watch(null, Watch.DEFAULT_PERIOD), MessageJson::watch),
            type(
                    NewDesign.TYPE,
                    new NewDesign(Design.EMPTY),
                    (keys, it) -> new NewDesign(keys.required("design", DESIGN, it.design()))),
            type(
                    Message.NewProgram.TYPE,
                    new Message.NewProgram(""),
                    (keys, it) -> new Message.NewProgram(keys.required("program", TEXT, it.base64()))),
            type(Message.Pause.TYPE, new Message.Pause(), (keys, it) -> it),
            type(Message.Resume.TYPE, new Message.Resume(), (keys, it) -> it),
            type(Message.Step.TYPE, new Message.Step(), (keys, it) -> it),
            type(Force.TYPE, new Force("", null, null), MessageJson::force),
            type(Select.TYPE, new Select(""), (keys, it) -> new Select(keys.required("agent", ID, it.agent()))),
            type("status", new Status(false), (keys, it) -> new Status(keys.always("paused", Codec.FLAG, it.paused()))),
            type("ok", new Ok(""), (keys, it) -> new Ok(keys.always("for", TEXT, it.request()))),
            type("error", new Refusal("", Refusal.Code.OTHER, ""), MessageJson::refusal));

    private MessageJson() {}

    /**
     * Reads one message, or throws {@link UnreadableException}. Returns null for a type that it does not know.
     *
     * @param faults told why a hello's design cannot be read; the rest of the hello still stands
     */
    public static @Nullable Message read(JsonText text, Consumer<String> faults) {
        JsonValue node = text.value();
        if (!node.json().isObject()) {
            throw node.error("a message must be an object in { }");
        }
        String word =
                node.fields().optional("type", type -> Names.key(type.json().asText()), "frame");
        Message message = TYPES.stream()
                .filter(type -> type.word().equals(word))
                .findFirst()
                .map(type -> type.codec().read(node))
                .orElse(null);
        if (message instanceof Hello hello && hello.protocol() == Message.PROTOCOL) {
            try {
                Design design = node.fields().optional("design", it -> it.isEmptyTable() ? null : DESIGN.read(it));
                return new Hello(
                        hello.protocol(),
                        hello.token(),
                        hello.game(),
                        hello.can(),
                        design,
                        hello.brain(),
                        hello.brains());
            } catch (UnreadableException e) {
                faults.accept(String.valueOf(e.getMessage()));
            }
        }
        return message;
    }

    /** Returns the message as one line of UTF-8, with its newline. */
    public static byte[] line(Message message) {
        Type type = TYPES.stream()
                .filter(it -> it.record().isInstance(message))
                .findFirst()
                .orElseThrow();
        JsonObject out = new JsonObject().put("type", type.word());
        out.json().setAll((ObjectNode) type.codec().write(message));
        out.optional("design", message instanceof Hello hello ? hello.design() : null, DESIGN.writer());
        return (JsonLayout.line(out.json()) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    @SuppressWarnings("unchecked") // A type's codec is given only messages of its record.
    private static <M extends Message> Type type(String word, M defaults, BiFunction<KeyTable, M, M> table) {
        return new Type(word, defaults.getClass(), (Codec<Message>) KeyTable.object(null, defaults, table));
    }

    /** Its design is left to {@link #read} and {@link #line}, as a fault in that must not lose the rest. */
    private static Hello hello(KeyTable keys, Hello hello) {
        int protocol = keys.required("protocol", Codec.INTEGER, hello.protocol());
        if (protocol != Message.PROTOCOL) {
            // The other keys may mean something else in that version.
            return new Hello(protocol, "", "", List.of(), null);
        }
        String token = keys.key("token", ID, hello.token());
        String game = keys.key("game", ID, hello.game());
        List<String> can =
                game.isEmpty() ? keys.key("can", TEXTS, hello.can()) : keys.always("can", TEXTS, hello.can());
        return new Hello(
                protocol,
                token,
                game,
                can,
                null,
                keys.key("brain", LENIENT_TEXT, hello.brain()),
                keys.key("brains", LENIENT_TEXTS, hello.brains()));
    }

    private static Watch watch(KeyTable keys, Watch watch) {
        return new Watch(
                keys.alwaysOrNull("agent", ID, watch.agent()),
                keys.always("every", PERIOD, watch.every()),
                keys.optional("others", PERIOD, watch.others()),
                keys.key("switches", Codec.FLAG, watch.switches()));
    }

    private static Force force(KeyTable keys, Force force) {
        return new Force(
                keys.required("agent", ID, force.agent()),
                keys.alwaysOrNull("task", TEXT, force.task()),
                keys.optional("target", ID, force.target()));
    }

    private static Refusal refusal(KeyTable keys, Refusal it) {
        return new Refusal(
                keys.always("for", TEXT, it.request()),
                keys.key("code", CODE, it.code()),
                keys.always("message", TEXT, it.message()));
    }

    private static AgentInfo agent(KeyTable keys, AgentInfo agent) {
        return new AgentInfo(
                keys.required("id", ID, agent.id()),
                keys.key("name", ID, agent.name()),
                keys.key("profile", TEXT, agent.profile()),
                keys.key("task", TEXT, agent.task()));
    }

    private static AgentInfo readAgent(JsonValue node) {
        return node.json().isValueNode() ? new AgentInfo(node.id(), "", "", "") : AGENT.read(node);
    }
}
