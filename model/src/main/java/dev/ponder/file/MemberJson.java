package dev.ponder.file;

import static dev.ponder.file.Codec.FLAG;
import static dev.ponder.file.Codec.NUMBER;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.VALUE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.design.Member;
import dev.ponder.design.Use;
import dev.ponder.program.Combiner;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the members of a score: considerations, groups and uses of shared entries. */
final class MemberJson {
    private static final Codec<Measure> MEASURE = Codec.keyword(Measure.values());
    private static final Codec<Value> POINT =
            VALUE.readBy(MemberJson::readPoint).orText(Value.Word::new);
    private static final Codec<List<Member>> MEMBERS = new Codec<>(MemberJson::read, MemberJson::write).list();
    private static final Use NO_USE = new Use("", 1, false);
    private static final Consideration NO_CONSIDERATION = new Consideration("", new InputExpression(""), null);
    private static final Codec<Use> USE = KeyTable.object("a use", NO_USE, MemberJson::use);
    private static final Codec<Group> GROUP = KeyTable.object("a group", Group.EMPTY, MemberJson::group);
    private static final Codec<Consideration> CONSIDERATION =
            KeyTable.object("a consideration", NO_CONSIDERATION, MemberJson::consideration);

    static final Codec<Member> SHARED = new Codec<>(MemberJson::readShared, MemberJson::write);
    static final Codec<Group> SCORE = KeyTable.object(
            "a score",
            Group.EMPTY,
            (keys, score) -> commonKeys(keys, score)
                    .withCurve(keys.optional("curve", CurveJson.CURVE, score.curve()))
                    .withMembers(keys.key("of", MEMBERS, score.members())));

    private MemberJson() {}

    private static Member readShared(JsonValue node) {
        Member member = read(node);
        if (member instanceof Use) {
            throw node.error("a shared entry is a consideration or a group; \"use\" goes inside a group");
        }
        return member;
    }

    private static Member read(JsonValue node) {
        JsonFields fields = node.fields();
        if (fields.written("use") != null) {
            return USE.read(node);
        }
        if (fields.written("of") != null || fields.written("combine") != null) {
            return GROUP.read(node);
        }
        if (fields.written("input") == null) {
            List<String> any = new ArrayList<>(KeyTable.of(Group.EMPTY, MemberJson::group));
            any.addAll(KeyTable.of(NO_USE, MemberJson::use));
            any.addAll(KeyTable.of(NO_CONSIDERATION, MemberJson::consideration));
            fields.only("a consideration, group or use", any);
        }
        return CONSIDERATION.read(node);
    }

    private static JsonNode write(Member member) {
        if (member instanceof Group group) {
            return GROUP.write(group);
        }
        return member instanceof Use use ? USE.write(use) : CONSIDERATION.write((Consideration) member);
    }

    private static Use use(KeyTable keys, Use use) {
        return new Use(
                keys.required("use", TEXT, use.name()),
                keys.key("weight", NUMBER, use.weight()),
                keys.key("muted", FLAG, use.muted()));
    }

    /** The keys that a goal's score has in common with other groups. */
    private static Group commonKeys(KeyTable keys, Group group) {
        return group.withName(keys.key("name", TEXT, group.name()))
                .withNote(keys.key("note", TEXT, group.note()))
                .withCombiner(keys.key("combine", Codec.keyword(Combiner.values()), group.combiner()))
                .withWeight(keys.key("weight", NUMBER, group.weight()));
    }

    private static Group group(KeyTable keys, Group group) {
        return commonKeys(keys, group)
                .withFolder(keys.key("folder", TEXT, group.folder()))
                .withCurve(keys.optional("curve", CurveJson.CURVE, group.curve()))
                .withMuted(keys.key("muted", FLAG, group.muted()))
                .withMembers(keys.always("of", MEMBERS, group.members()));
    }

    private static Consideration consideration(KeyTable keys, Consideration consideration) {
        return new Consideration(
                keys.key("name", TEXT, consideration.name()),
                keys.key("note", TEXT, consideration.note()),
                keys.key("folder", TEXT, consideration.folder()),
                expression(keys, consideration.expression()),
                keys.optional("curve", CurveJson.CURVE, consideration.curve()),
                keys.key("weight", NUMBER, consideration.weight()),
                keys.key("muted", FLAG, consideration.muted()));
    }

    static InputExpression expression(KeyTable keys, InputExpression expression) {
        return new InputExpression(
                keys.required("input", TEXT, expression.input()),
                keys.optional("measure", MEASURE, expression.measure()),
                keys.optional("to", POINT, expression.to()),
                keys.optional("from", POINT, expression.from()),
                keys.optional("period", NUMBER, expression.period()));
    }

    private static Value readPoint(JsonValue node) {
        if (!node.json().isArray()) {
            throw node.expected("the name of a vector input, or a vector such as [4, 0]");
        }
        return new Value.Vector(node.list(JsonValue::number));
    }
}
