package dev.ponder.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Measure;
import dev.ponder.design.Member;
import dev.ponder.design.Reading;
import dev.ponder.design.Use;
import dev.ponder.program.Combiner;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.Stream;

/** Considerations, groups and uses. */
final class MemberJson {
    private static final List<String> USE_KEYS = List.of("use", "weight", "muted");
    private static final List<String> SCORE_KEYS = List.of("name", "note", "combine", "of", "weight");
    private static final List<String> GROUP_KEYS = List.of("name", "note", "combine", "of", "weight", "muted");
    private static final List<String> CONSIDERATION_KEYS =
            List.of("name", "note", "input", "measure", "to", "from", "period", "curve", "weight", "muted");

    private MemberJson() {}

    static Group readScore(Node node) {
        return readGroup(node.fields().only("a score", SCORE_KEYS));
    }

    static Member readShared(Node node) {
        Member member = read(node);
        if (member instanceof Use) {
            throw node.wrong("a shared entry is a consideration or a group; \"use\" goes inside a group");
        }
        return member;
    }

    private static Member read(Node node) {
        Fields fields = node.fields();
        if (fields.written("use") != null) {
            fields.only("a use", USE_KEYS);
            return new Use(fields.required("use").text(), fields.number("weight", 1), fields.flag("muted", false));
        }
        if (fields.written("of") != null || fields.written("combine") != null) {
            return readGroup(fields.only("a group", GROUP_KEYS));
        }
        if (fields.written("input") == null) {
            fields.only(
                    "a consideration, group or use",
                    Stream.of(GROUP_KEYS, USE_KEYS, CONSIDERATION_KEYS)
                            .flatMap(List::stream)
                            .toList());
        }
        fields.only("a consideration", CONSIDERATION_KEYS);
        return new Consideration(
                fields.text("name"),
                fields.text("note"),
                readReading(fields),
                fields.optional("curve", CurveJson::read),
                fields.number("weight", 1),
                fields.flag("muted", false));
    }

    private static Group readGroup(Fields fields) {
        return new Group(
                fields.text("name"),
                fields.text("note"),
                fields.optional("combine", word -> word.keyword(Combiner.values()), Combiner.PRODUCT),
                fields.list("of", MemberJson::read),
                fields.number("weight", 1),
                fields.flag("muted", false));
    }

    static Reading readReading(Fields fields) {
        return new Reading(
                fields.required("input").text(),
                fields.optional("measure", word -> word.keyword(Measure.values())),
                fields.optional("to", MemberJson::readPoint),
                fields.optional("from", MemberJson::readPoint),
                fields.optional("period", Node::number));
    }

    private static Value readPoint(Node node) {
        if (node.json().isTextual()) {
            return new Value.Word(node.text());
        }
        if (!node.json().isArray()) {
            throw node.expected("the name of a vector input, or a vector such as [4, 0]");
        }
        return new Value.Vector(node.list(Node::number));
    }

    static JsonNode writeScore(Group score) {
        return writeGroup(score.withMuted(false))
                .list("of", score.members(), MemberJson::write)
                .json();
    }

    static JsonNode write(Member member) {
        if (member instanceof Group group) {
            return writeGroup(group)
                    .put("of", JsonObject.array(group.members(), MemberJson::write))
                    .json();
        }
        JsonObject out = member instanceof Consideration consideration
                ? writeReading(consideration.reading(), new JsonObject().named(member))
                        .optional("curve", consideration.curve(), CurveJson::write)
                : new JsonObject().put("use", member.name());
        return out.number("weight", member.weight(), 1)
                .flag("muted", member.muted(), false)
                .json();
    }

    private static JsonObject writeGroup(Group group) {
        return new JsonObject()
                .named(group)
                .keyword("combine", group.combiner(), Combiner.PRODUCT)
                .number("weight", group.weight(), 1)
                .flag("muted", group.muted(), false);
    }

    static JsonObject writeReading(Reading reading, JsonObject into) {
        return into.put("input", reading.input())
                .keyword("measure", reading.measure(), null)
                .optional("to", reading.to(), ValueJson::write)
                .optional("from", reading.from(), ValueJson::write)
                .optional("period", reading.period(), DoubleNode::new);
    }
}
