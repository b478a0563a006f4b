package dev.ponder.editor.exchange;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A sound program as a tree of named fields. It follows docs/program.md and shares no code with the loader or the writer. */
final class ProgramLayout {
    /** Its value is an Integer, a Double, a String, or the fields of a row or the items of a list. */
    static final class Field {
        final String name;
        final boolean counted;
        Object value;

        Field(String name, boolean counted, Object value) {
            this.name = name;
            this.counted = counted;
            this.value = value;
        }

        @SuppressWarnings("unchecked")
        List<Field> parts() {
            return value instanceof List<?> parts ? (List<Field>) parts : List.of();
        }

        Field copy() {
            return new Field(
                    name,
                    counted,
                    value instanceof List
                            ? new ArrayList<>(parts().stream().map(Field::copy).toList())
                            : value);
        }

        Stream<Field> all() {
            List<Field> all = new ArrayList<>(List.of(this));
            for (int i = 0; i < all.size(); i++) {
                all.addAll(all.get(i).parts());
            }
            return all.stream();
        }

        Field first(String wanted) {
            return all().filter(field -> field.name.equals(wanted)).findFirst().orElseThrow();
        }
    }

    private static final int HEADER_BYTES = 16;

    private final ByteBuffer in;
    private int taskCount;

    private ProgramLayout(byte[] bytes) {
        in = littleEndian(bytes).position(HEADER_BYTES);
    }

    static Field parse(byte[] bytes) {
        return new ProgramLayout(bytes).program();
    }

    /** Returns the bytes of a tree, with a header that is right for them. */
    static byte[] bytes(Field program) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(new byte[HEADER_BYTES]);
        write(program, out);
        return mended(out.toByteArray());
    }

    static byte[] mended(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, HEADER_BYTES, bytes.length - HEADER_BYTES);
        littleEndian(bytes)
                .put(new byte[] {(byte) 0x89, 'P', 'N', 'D'})
                .putInt(1)
                .putInt(bytes.length)
                .putInt((int) crc.getValue());
        return bytes;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void write(Field field, ByteArrayOutputStream out) {
        if (field.value instanceof Integer whole) {
            write(whole, out);
        } else if (field.value instanceof Double number) {
            out.writeBytes(littleEndian(new byte[8]).putDouble(number).array());
        } else if (field.value instanceof String text) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            write(bytes.length, out);
            out.writeBytes(bytes);
        } else if (field.counted) {
            write(field.parts().size(), out);
        }
        field.parts().forEach(part -> write(part, out));
    }

    private static void write(int whole, ByteArrayOutputStream out) {
        out.writeBytes(littleEndian(new byte[4]).putInt(whole).array());
    }

    private Field program() {
        return row(
                "program",
                text("name"),
                list("inputs", this::input),
                list("kinds", () -> row("kind", text("kind name"), whole("capacity"), state())),
                list("expressions", this::expression),
                list(
                        "conditions",
                        () -> row(
                                "condition",
                                whole("compared"),
                                whole("ofGoalTarget"),
                                whole("comparison"),
                                number("bound"),
                                text("label"))),
                list("terms", this::term),
                list("args", this::value),
                countedTasks(),
                list("goals", this::goal),
                list("profiles", this::profile),
                list("traits", this::trait),
                row(
                        "colours",
                        Stream.generate(() -> whole("colour")).limit(taskCount).toArray(Field[]::new)),
                list("warnings", () -> text("warning")),
                text("design"));
    }

    private Field countedTasks() {
        Field tasks = list("tasks", this::task);
        taskCount = tasks.parts().size();
        return tasks;
    }

    private Field input() {
        return row(
                "input",
                text("input name"),
                whole("type"),
                whole("ofTarget"),
                list("defaults", () -> number("default")),
                list("options", () -> text("option")),
                whole("source"),
                whole("timed"));
    }

    private Field expression() {
        Field op = whole("op");
        Field operands = list("operands", () -> whole("operand"));
        Field rest = switch ((int) op.value) {
            case 0, 40 -> list("constant", () -> number("component"));
            case 1, 2 -> whole("read");
            case 41, 42, 43 -> whole("aggregated kind");
            default -> row("nothing");
        };
        return row("expression", op, operands, rest);
    }

    private Field term() {
        Field isGroup = whole("isGroup");
        return isGroup.value.equals(1)
                ? row(
                        "term",
                        isGroup,
                        whole("combiner"),
                        list(
                                "members",
                                () -> row("member", whole("member term"), number("member weight"), whole("position"))),
                        optional("hasCurve", this::curve))
                : row("term", isGroup, whole("scored"), curve());
    }

    private Field curve() {
        return row(
                "shape", whole("curve"), number("low"), number("high"), list("parameters", () -> number("parameter")));
    }

    private Field state() {
        return list(
                "state", () -> row("given", whole("given input"), list("given value", () -> number("given number"))));
    }

    private Field optional(String flagName, Supplier<Field> field) {
        Field flag = whole(flagName);
        return flag.value.equals(1) ? row("optional", flag, field.get()) : row("optional", flag);
    }

    private Field value() {
        Field tag = whole("tag");
        return switch ((int) tag.value) {
            case 0 -> row("value", tag);
            case 1 -> row("value", tag, whole("truth"));
            case 2 -> row("value", tag, number("amount"));
            case 3 -> row("value", tag, text("words"));
            case 4 -> row("value", tag, list("items", this::value));
            default -> row("value", tag, list("entries", () -> row("entry", text("key"), value())));
        };
    }

    private Field task() {
        return row(
                "task",
                text("task name"),
                whole("task kind"),
                whole("isGoal"),
                whole("goalOption"),
                whole("helper"),
                whole("plannable"),
                optional(
                        "picks",
                        () -> row(
                                "pick",
                                whole("pick score"),
                                list("picked kinds", () -> whole("kind index")),
                                whole("most"),
                                whole("pick claims"))),
                list("children", () -> row("child", whole("child task"), whole("child args"))),
                list("during", () -> row("beside", whole("during task"), whole("during args"))),
                text("action"),
                whole("task args"),
                whole("cost"),
                whole("attempts"),
                whole("preempt"),
                whole("replan"),
                number("timeout"),
                whole("interruptible"),
                number("task cooldown"),
                conditions(),
                conditions(),
                conditions(),
                optional("costVaries", () -> whole("finite cost")),
                list(
                        "effects",
                        () -> row(
                                "effect",
                                whole("changed"),
                                whole("ofGoalTarget"),
                                whole("adds"),
                                whole("effect value"))),
                list("promises", this::conditions));
    }

    private Field conditions() {
        return list("asked", () -> whole("condition index"));
    }

    private Field goal() {
        return row(
                "goal",
                whole("goal task"),
                whole("score"),
                whole("targeted"),
                list("taken", () -> whole("kind index")),
                whole("claims"),
                number("weight"),
                number("multiplier"),
                whole("priority"),
                number("minScore"),
                number("momentum"),
                number("cooldown"),
                number("retry"));
    }

    private Field profile() {
        return row(
                "profile",
                text("profile name"),
                number("variety"),
                optional("listsGoals", this::tasks),
                list("changed goals", this::goal),
                list("pick scores", () -> row("changed pick", whole("picking task"), whole("pick score"))),
                state());
    }

    private Field trait() {
        return row(
                "trait",
                text("trait name"),
                tasks(),
                list("factors", () -> row("factor", whole("scaled task"), number("trait multiplier"))));
    }

    private Field tasks() {
        return list("listed", () -> whole("listed task"));
    }

    private Field whole(String name) {
        return new Field(name, false, in.getInt());
    }

    private Field number(String name) {
        return new Field(name, false, in.getDouble());
    }

    private Field text(String name) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return new Field(name, false, new String(bytes, StandardCharsets.UTF_8));
    }

    private Field list(String name, Supplier<Field> item) {
        List<Field> items = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            items.add(item.get());
        }
        return new Field(name, true, items);
    }

    private static Field row(String name, Field... fields) {
        return new Field(name, false, List.of(fields));
    }
}
