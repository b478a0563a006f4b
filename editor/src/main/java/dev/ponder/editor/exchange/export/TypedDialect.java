package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Input;
import dev.ponder.editor.exchange.export.ExportModel.CachedFormula;
import dev.ponder.editor.exchange.export.ExportModel.Enumeration;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.Rule;
import dev.ponder.editor.exchange.export.ExportModel.ScoreFunction;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.situation.Value;
import dev.ponder.text.Keyword;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The code generation that C++ and C# share: an enum for each list of names, a field for each input, and braces. */
abstract class TypedDialect extends Dialect {
    TypedDialect(Set<Feature> features) {
        super(features);
    }

    /** Returns a name within a type or namespace. */
    abstract String within(String scope, String name);

    /** Returns the type of the options of a choice. */
    abstract String optionType(Enumeration options);

    /** Returns a head and its body in braces. */
    abstract String braced(String head, String body);

    abstract String declareEnum(Enumeration type, String members);

    abstract String declareField(Field field);

    abstract String declareFunction(ScoreFunction function);

    abstract String declareFormula(CachedFormula formula);

    /** Returns the field that keeps a formula's result. */
    abstract String declareCache(CachedFormula formula);

    /** Returns the function that gives the text of each of a type's values. */
    abstract String declareName(String type, Map<String, String> texts);

    /** Returns a goal's line in the table of rules; the test of a kind is null if it has no targets. */
    abstract String declareRule(String values, @Nullable String test);

    abstract String writeField(Field field);

    abstract String nothing();

    @Override
    final String commentMark() {
        return "//";
    }

    @Override
    final String constant(String type, Keyword keyword) {
        return within(type, Identifiers.capitalised(keyword.word()));
    }

    @Override
    final String add(String group, String arguments) {
        return group + "." + call("add", arguments) + ";\n";
    }

    @Override
    final String scoreOf(String group) {
        return group + "." + call("score");
    }

    @Override
    final String block(String statements) {
        return "{\n" + indented(statements) + "}\n";
    }

    @Override
    final String result(String expression) {
        return "return " + expression + ";\n";
    }

    @Override
    final String assign(String variable, String value) {
        return variable + " = " + value + ";\n";
    }

    /** Fills the slots that both languages have. */
    final Template common(String resource, ExportModel model) {
        List<Enumeration> options = model.fields().stream()
                .map(Field::options)
                .filter(Objects::nonNull)
                .toList();
        return ProfileCode.fill(this, template(resource, model), model)
                .with("name", model.design().identifier())
                .with("enums", model.enumerations().stream().map(this::enumeration))
                .with("options", options.stream().map(this::enumeration))
                .with(
                        "names",
                        Stream.concat(
                                model.enumerations().stream()
                                        .map(type -> names(type.type().identifier(), type)),
                                options.stream().map(type -> names(optionType(type), type))))
                .with("state", stored(model, false).map(field -> comment(field.input()) + declareField(field)))
                .with("targetState", stored(model, true).map(field -> comment(field.input()) + declareField(field)))
                .with("writeState", stored(model, false).map(this::writeField))
                .with("writeTargetState", stored(model, true).map(this::writeField))
                .with(
                        "functions",
                        model.functions().stream()
                                .map(function -> comment(function.symbol()) + declareFunction(function) + "\n"))
                .with(
                        "formulas",
                        model.formulas().stream().map(formula -> formula.comment() + declareFormula(formula) + "\n"))
                .with(
                        "ownCache",
                        model.formulas().stream()
                                .filter(formula -> !formula.isPerTarget())
                                .map(this::declareCache))
                .with(
                        "targetCache",
                        model.formulas().stream()
                                .filter(CachedFormula::isPerTarget)
                                .map(this::declareCache))
                .with("rules", model.rules().stream().map(this::rule))
                .with("overrides", model.overrides().stream().map(this::rule));
    }

    /** Returns an input's default. */
    final String defaultValue(Field field) {
        Value defaultValue = field.defaultValue();
        if (defaultValue instanceof Value.Vector vector) {
            return vector(vector);
        }
        if (defaultValue instanceof Value.Scalar scalar) {
            return number(scalar.number());
        }
        if (defaultValue instanceof Value.Word word) {
            Enumeration options = requireNonNull(field.options());
            return within(
                    optionType(options),
                    options.members()
                            .get(field.input().options().indexOf(word.text()))
                            .identifier());
        }
        return defaultValue instanceof Value.Flag
                ? defaultValue.text()
                : switch (field.input().type()) {
                    case NUMBER -> unknown();
                    case VECTOR -> vector(Collections.nCopies(field.input().width(), unknown()));
                    case BOOLEAN, PREDICATE, CHOICE -> nothing();
                };
    }

    /** Returns what {@link #read} does, given the expression for the field or, for {@code target.kind}, the kind. */
    final String converted(Field field, String value) {
        Input input = field.input();
        if (input.isTargetKind()) {
            return call(
                    "kindOf",
                    value,
                    Integer.toString(input.options().size()),
                    number(
                            field.defaultValue() instanceof Value.Word word
                                    ? input.options().indexOf(word.text())
                                    : Double.NaN));
        }
        return switch (input.type()) {
            case NUMBER -> value;
            case VECTOR -> input.width() == 2 ? call("inSpace", value) : value;
            case BOOLEAN, PREDICATE, CHOICE -> call("number", value);
        };
    }

    /** Returns statements that return the result for the subject's case. */
    final String choose(String subject, Map<String, String> results, String otherwise) {
        String cases = results.entrySet().stream()
                .map(entry -> "case " + entry.getKey() + ": " + result(entry.getValue()))
                .collect(joining());
        return cases.isEmpty()
                ? result(otherwise)
                : braced("switch (" + subject + ")", cases + "default: " + result(otherwise));
    }

    static String typeOf(CachedFormula formula) {
        return formula.isVector() ? "Vec3" : "double";
    }

    /** Returns the type of a parameter in a design that has formulas. */
    static String typeOf(String parameter) {
        return parameter.equals(SELF) ? "OwnValues" : "TargetValues";
    }

    /** A target's kind is not part of its state. */
    private static Stream<Field> stored(ExportModel model, boolean ofTarget) {
        return model.fields(ofTarget).filter(field -> !field.input().isTargetKind());
    }

    private String enumeration(Enumeration type) {
        return declareEnum(
                        type,
                        type.members().stream()
                                .map(member -> (isPlain(member) ? comment(member.note()) : comment(member))
                                        + member.identifier() + ",\n")
                                .collect(joining()))
                + "\n";
    }

    private static boolean isPlain(Symbol symbol) {
        return symbol.name().replaceAll("[ _-]", "").equalsIgnoreCase(symbol.identifier());
    }

    private String names(String type, Enumeration enumeration) {
        Map<String, String> texts = new LinkedHashMap<>();
        enumeration.members().forEach(member -> texts.put(within(type, member.identifier()), text(member.name())));
        return declareName(type, texts) + "\n";
    }

    private String rule(Rule rule) {
        String values = String.join(
                        ", ",
                        within("Goal", rule.goal().identifier()),
                        rule.function(),
                        number(rule.weight()),
                        Integer.toString(rule.priority()),
                        number(rule.minScore()),
                        number(rule.momentum()))
                + (has(Feature.CLAIMS) ? ", " + rule.claims() : "");
        String test = rule.kinds() == null
                ? "true"
                : rule.kinds().stream()
                        .map(kind -> "kind == " + within("Kind", kind.identifier()))
                        .collect(joining(" || "));
        return declareRule(values, test.isEmpty() ? null : test);
    }
}
