package dev.ponder.editor.exchange;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.program.Args;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.Program;
import dev.ponder.program.ProgramReader;
import dev.ponder.program.Term;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a program into the bytes that docs/program.md describes. Each method lists the fields of one kind of row. */
public final class ProgramWriter {
    /** A table of rows that are referred to by index. Each is added on first use, after the rows that it refers to. */
    private static final class SharedRows<T> {
        private final IdentityHashMap<T, Integer> positions = new IdentityHashMap<>();
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final Function<T, byte[]> fields;

        SharedRows(Function<T, byte[]> fields) {
            this.fields = fields;
        }

        int indexOf(T row) {
            if (!positions.containsKey(row)) {
                bytes.writeBytes(fields.apply(row));
                positions.put(row, positions.size());
            }
            return requireNonNull(positions.get(row));
        }

        byte[] table() {
            return row(positions.size(), bytes.toByteArray());
        }
    }

    private final SharedRows<Expression> expressions = new SharedRows<>(this::expression);
    private final SharedRows<Term> terms = new SharedRows<>(this::term);
    private final SharedRows<Args> args = new SharedRows<>(given -> value(given.value()));

    private ProgramWriter() {}

    /** Returns the same bytes for the same design. */
    public static byte[] write(Program program) {
        byte[] bytes = row(
                new byte[ProgramReader.HEADER_BYTES],
                new ProgramWriter().tables(program.design()),
                list(program.warnings().stream()),
                requireNonNullElse(program.designText(), ""));
        ByteBuffer.wrap(bytes)
                .put(row(ProgramReader.MAGIC, ProgramReader.VERSION, bytes.length, ProgramReader.checksum(bytes)));
        return bytes;
    }

    private byte[] tables(CompiledDesign design) {
        byte[] conditions =
                list(design.conditions(), c -> row(expressions.indexOf(c.value()), c.op(), c.constant(), c.label()));
        byte[] tasks = list(design.tasks(), this::task);
        byte[] goals = list(design.allGoals().goals(), this::goal);

        Function<CompiledGoal, Object> listed =
                goal -> row(Arrays.binarySearch(design.allGoals().tasks(), goal.task()), goal.multiplier());
        return row(
                row(design.name(), list(design.kinds().stream()), list(design.inputs(), ProgramWriter::input)),
                row(expressions.table(), conditions, terms.table(), args.table(), tasks, goals),
                list(
                        design.profiles(),
                        profile -> row(profile.name(), profile.variety(), list(profile.goals(), listed))));
    }

    private static byte[] input(CompiledInput input) {
        byte[] options = list(input.options().stream());
        return row(
                input.name(), input.type(), input.ofTarget(), input.defaults(), options, input.source(), input.task());
    }

    private byte[] expression(Expression expression) {
        Object[] operands =
                Stream.of(expression.operands()).map(expressions::indexOf).toArray();
        CompiledInput input = expression.input();
        return row(
                expression.op(),
                input != null ? input.index() : operands.length > 0 ? row(operands) : expression.constant());
    }

    private byte[] term(Term term) {
        if (term instanceof Term.Leaf leaf) {
            CompiledCurve curve = leaf.curve();
            return row(
                    false,
                    expressions.indexOf(leaf.value()),
                    curve.type(),
                    curve.low(),
                    curve.high(),
                    curve.parameters());
        }
        Term.Branch group = (Term.Branch) term;
        return row(
                true,
                group.combiner(),
                list(group.members(), m -> row(terms.indexOf(m.term()), m.weight(), m.position())));
    }

    private static byte[] value(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return row(4, list(items.stream().map(ProgramWriter::value)));
        }
        if (value instanceof Map<?, ?> entries) {
            return row(5, list(entries.entrySet().stream().map(entry -> row(entry.getKey(), value(entry.getValue())))));
        }
        return value == null ? row(0) : row(value instanceof Boolean ? 1 : value instanceof Double ? 2 : 3, value);
    }

    private byte[] task(CompiledTask task) {
        CompiledTask.Body body = task.body();
        CompiledTask.Rules rules = task.rules();
        return row(
                row(task.name(), task.kind(), task.goal(), task.goalOption(), task.helper(), task.plannable()),
                list(IntStream.range(0, body.children().length)
                        .mapToObj(i -> row(body.children()[i], args.indexOf(body.childArgs()[i])))),
                row(body.action(), args.indexOf(body.args()), body.cost(), body.attempts(), body.preempt()),
                row(body.timeout(), body.interruptible()),
                row(indices(rules.pre()), indices(rules.during()), indices(rules.post())),
                list(rules.effects(), e -> row(e.input().index(), e.adds(), expressions.indexOf(e.value()))),
                list(rules.promises(), postcondition -> indices(postcondition.conditions())));
    }

    private byte[] goal(CompiledGoal goal) {
        return row(
                row(goal.task(), terms.indexOf(requireNonNull(goal.score())), goal.targeted()),
                list(IntStream.of(goal.kinds()).boxed()),
                row(goal.weight(), goal.priority(), goal.minScore(), goal.momentum(), goal.cooldown(), goal.retry()));
    }

    private static byte[] indices(CompiledCondition[] conditions) {
        return list(conditions, CompiledCondition::index);
    }

    private static <T> byte[] list(T[] items, Function<T, Object> fields) {
        return list(Stream.of(items).map(fields));
    }

    private static byte[] list(Stream<?> items) {
        Object[] all = items.toArray();
        return row(all.length, row(all));
    }

    private static byte[] row(Object... fields) {
        ByteArrayOutputStream row = new ByteArrayOutputStream();
        for (Object field : fields) {
            row.writeBytes(field instanceof byte[] written ? written : field(field));
        }
        return row.toByteArray();
    }

    private static byte[] field(Object field) {
        if (field instanceof String text) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            return row(bytes.length, bytes);
        }
        if (field instanceof double[] numbers) {
            return list(Arrays.stream(numbers).boxed());
        }
        if (field instanceof Double number) {
            // Unlike the raw bits, these are the same for every NaN.
            long bits = Double.doubleToLongBits(number);
            return row((int) bits, (int) (bits >> 32));
        }
        int whole = field instanceof Enum<?> code
                ? code.ordinal()
                : field instanceof Boolean flag ? (flag ? 1 : 0) : (int) field;
        return ByteBuffer.allocate(4)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(whole)
                .array();
    }
}
