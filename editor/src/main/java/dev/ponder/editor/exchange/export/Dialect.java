package dev.ponder.editor.exchange.export;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Input;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.program.Op;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Keyword;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The syntax of one export language. Statements and comments are whole lines. Each export needs a new instance. */
abstract class Dialect {
    /** Characters that end a line for some compiler, or that hide or reorder the text around them. */
    static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    /** The parameters of generated functions. Inside an aggregate, the target in hand is not the goal's. */
    static final String SELF = "self";

    static final String TARGET = "target";
    static final String GOAL_TARGET = "goalTarget";
    static final List<String> SCORE_PARAMETERS = List.of(SELF, TARGET);

    private final Set<Feature> features;

    Dialect(Set<Feature> features) {
        this.features = features;
    }

    abstract String source(ExportModel model);

    abstract boolean isReserved(String identifier);

    /** Returns a string literal. */
    abstract String text(String text);

    abstract String commentMark();

    abstract String infinity();

    abstract String unknown();

    abstract String constant(String type, Keyword keyword);

    abstract String vector(List<String> components);

    /** Returns an input's value in that parameter, as curves and measures take it: a number, or a vector of three. */
    abstract String read(Field field, String parameter);

    /** Returns the name of the function for one of the ops from {@link Op#ABS} to {@link Op#CEIL}. */
    abstract String math(Op op);

    /** Returns a call of a generated function. Lua keeps those in tables. */
    abstract String invoke(String table, String identifier, List<String> arguments);

    abstract String declare(String variable, String value);

    abstract String assign(String variable, String value);

    /** Returns a loop in which {@link #TARGET} is each target of that kind, or of any kind for null. */
    abstract String forEachTarget(@Nullable Symbol kind, String statements);

    abstract String newGroup(String variable, String combiner, int members);

    abstract String add(String group, String arguments);

    abstract String scoreOf(String group);

    abstract String block(String statements);

    abstract String result(String expression);

    /** Returns the identifier of a field, a function or a namespace. */
    String member(Identifiers scope, String name) {
        return scope.claim(name, false);
    }

    final boolean has(Feature feature) {
        return features.contains(feature);
    }

    String call(String function, String... arguments) {
        return function + "(" + String.join(", ", arguments) + ")";
    }

    String list(List<Double> numbers) {
        return "{" + numbers(numbers) + "}";
    }

    final String number(double number) {
        if (Double.isFinite(number)) {
            return Double.compare(number, -0.0) == 0 ? "-0.0" : Decimals.exact(number);
        }
        return Double.isNaN(number) ? unknown() : (number < 0 ? "-" : "") + infinity();
    }

    /** Returns a number that is no integer to a compiler, so that 1 / 2 is a half. */
    final String real(double number) {
        return number(number).replaceFirst("^-?\\d+$", "$0.0");
    }

    final String vector(Value.Vector vector) {
        return vector(vector.components().stream().map(this::number).toList());
    }

    final String numbers(List<Double> numbers) {
        return numbers.stream().map(this::number).collect(joining(", "));
    }

    /** A backslash at the end would join the next line to the comment in C++, and so would the trigraph for one. */
    final String comment(String text) {
        return Stream.of(text.split("\\R"))
                .map(line -> UNPRINTABLE.matcher(line).replaceAll(" ").strip())
                .filter(line -> !line.isEmpty())
                .map(line -> commentMark() + " " + line.replaceAll("\\?(?=\\?)", "? ")
                        + (line.endsWith("\\") ? "." : "") + "\n")
                .collect(joining());
    }

    final String comment(Symbol symbol) {
        return comment(symbol.name()) + comment(symbol.note());
    }

    /** Returns the comment on an input: its name, range and note. */
    final String comment(Input input) {
        return (input.type().hasRange()
                        ? comment(input.name() + ": " + Decimals.exact(input.min()) + " to "
                                + Decimals.exact(input.max()) + " " + input.unit())
                        : comment(input.name()))
                + comment(input.note());
    }

    /** Starts the file from its template. */
    final Template template(String resource, ExportModel model) {
        return new Template(resource, features)
                .with(
                        "about",
                        comment(model.design()) + commentMark() + "\n"
                                + comment("Exported by Ponder. To change it, edit the design and export again."));
    }

    static String indented(String lines) {
        return lines.indent(4);
    }
}
