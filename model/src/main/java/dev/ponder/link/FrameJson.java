package dev.ponder.link;

import static dev.ponder.file.Codec.TEXT;

import dev.ponder.file.Codec;
import dev.ponder.file.JsonValue;
import dev.ponder.file.KeyTable;
import dev.ponder.file.SituationJson;
import dev.ponder.file.UnreadableException;
import dev.ponder.situation.Situation;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the frames of the live link, accepting the spellings of each game engine. */
final class FrameJson {
    private static final Codec<Double> TIME = Codec.NUMBER.readBy(FrameJson::readNumber);
    private static final Codec<Frame.Event.Kind> KIND =
            Codec.keyword(Frame.Event.Kind.values()).readBy(FrameJson::readKind);
    private static final Codec<List<String>> WITHIN = TEXT.oneOrMany();
    private static final Codec<List<Frame.Step>> PLAN = KeyTable.object(
                    null, new Frame.Step("", List.of()), FrameJson::step)
            .orText(task -> new Frame.Step(task, List.of()))
            .oneOrMany();
    private static final Codec<List<Frame.Event>> EVENTS = KeyTable.object(null, note(""), FrameJson::event)
            .orText(FrameJson::note)
            .oneOrMany();

    private static final Codec<List<String>> IDS = Codec.ID.oneOrMany();
    private static final Codec<List<Frame.Claim>> CLAIMS = KeyTable.object(
                    null,
                    new Frame.Claim("", List.of()),
                    (keys, claim) -> new Frame.Claim(
                            keys.required("target", Codec.ID, claim.target()),
                            keys.always("agents", IDS, claim.agents())))
            .list();
    private static final Codec<String> TARGET = Codec.ID.readBy(
            node -> node.json().isValueNode() && !node.json().asText().isEmpty()
                    ? node.json().asText()
                    : null);

    private static final Codec<Boolean> FORCED =
            Codec.FLAG.readBy(node -> node.json().booleanValue());

    static final Frame DEFAULTS = new Frame(Frame.DEFAULT_AGENT, null, Situation.DEFAULTS, List.of(), null, List.of());

    private static final Set<String> KEYS = KeyTable.of(DEFAULTS, FrameJson::frame);

    private FrameJson() {}

    static Frame frame(KeyTable keys, Frame frame) {
        // MessageJson reads and writes the type. It is listed so that it does not count as skipped.
        keys.key("type", Codec.ID, "");
        String agent = keys.always("agent", Codec.ID, frame.agent());
        Double time = keys.optional("time", TIME, frame.time());
        Situation situation =
                SituationJson.LENIENT.situation(keys, frame.situation()).withSkippedKeys(keys.skipped(KEYS));
        List<Frame.Step> plan = keys.key("plan", PLAN, frame.plan());
        Integer step = keys.optional("step", Codec.INTEGER.readBy(node -> readStepIndex(node, plan)), frame.step());
        return new Frame(
                agent,
                time,
                situation,
                plan,
                step,
                keys.key("during", unlessForeign(WITHIN), frame.during()),
                keys.key("claims", unlessForeign(CLAIMS), frame.claims()),
                keys.key("forced", FORCED, frame.forced()),
                keys.key("events", EVENTS, frame.events()));
    }

    private static Frame.Step step(KeyTable keys, Frame.Step step) {
        return new Frame.Step(
                keys.always("task", TEXT, step.task()),
                keys.key("within", WITHIN, step.within()),
                keys.optional("target", TARGET, step.target()));
    }

    /** Skips a value of another shape. A game that was written for an earlier Ponder may use the key for its own ends. */
    private static <T> Codec<List<T>> unlessForeign(Codec<List<T>> codec) {
        return codec.readBy(node -> {
            try {
                return codec.read(node);
            } catch (UnreadableException e) {
                return List.of();
            }
        });
    }

    private static Frame.Event event(KeyTable keys, Frame.Event event) {
        return new Frame.Event(
                keys.optional("time", TIME, event.time()),
                keys.always("kind", KIND, event.kind()),
                keys.key("task", TEXT, event.task()),
                keys.optional("target", TARGET, event.target()),
                keys.key("text", TEXT, event.text()));
    }

    private static Frame.Event note(String text) {
        return new Frame.Event(null, Frame.Event.Kind.NOTE, "", text);
    }

    /** Reads a number that may be written as text. One that is not finite counts as left out. */
    private static @Nullable Double readNumber(JsonValue node) {
        double number = node.json().isNumber()
                ? node.json().doubleValue()
                : Decimals.parse(node.json().asText()).orElseGet(node::number);
        return Double.isFinite(number) ? number : null;
    }

    /** Reads the running step, by position or by name. One outside the plan, such as -1, means that none runs. */
    private static @Nullable Integer readStepIndex(JsonValue node, List<Frame.Step> plan) {
        Double position = node.json().isTextual() && Decimals.parse(node.text()).isEmpty()
                ? Double.valueOf(
                        Names.indexOf(plan.stream().map(Frame.Step::task).toList(), node.text()))
                : readNumber(node);
        return position != null && position >= 0 && position < plan.size() ? position.intValue() : null;
    }

    private static Frame.Event.Kind readKind(JsonValue node) {
        return Stream.of(Frame.Event.Kind.values())
                .filter(known -> Names.same(known.word(), node.text()))
                .findFirst()
                .orElse(Frame.Event.Kind.NOTE);
    }
}
