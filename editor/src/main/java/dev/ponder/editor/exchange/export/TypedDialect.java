package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Input;
import dev.ponder.editor.exchange.export.ExportModel.Cast;
import dev.ponder.editor.exchange.export.ExportModel.Enumeration;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.Routine;
import dev.ponder.editor.exchange.export.ExportModel.Rule;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.program.CompiledGoal;
import dev.ponder.situation.Value;
import dev.ponder.text.Keyword;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What C++ and C# have in common: enums for names, a field for each input, and braces. */
abstract class TypedDialect extends Dialect {
    /** Returns a name within a type or namespace. */
    abstract String within(String scope, String name);

    /** Returns the type of the options of a choice. */
    abstract String optionType(Enumeration options);

    /** Returns a head and its body in braces. */
    abstract String braced(String head, String body);

    abstract String declareEnum(String type, String members);

    abstract String declareField(Field field);

    abstract String declareRoutine(Routine routine);

    /** Returns the function that gives the text of each of a type's values. */
    abstract String declareName(String type, Map<String, String> texts);

    /** Returns a goal's line in the table of rules; the test of a kind is null if it has no targets. */
    abstract String declareRule(String values, @Nullable String test);

    abstract String writeField(Field field);

    abstract String nothing();

    abstract String absent();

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

    /** Fills the slots that both languages have. */
    final Template common(String resource, ExportModel listing) {
        List<Enumeration> options = listing.fields().stream()
                .map(Field::options)
                .filter(Objects::nonNull)
                .toList();
        return template(resource, listing)
                .with("name", listing.design().identifier())
                .with("enums", listing.enumerations().stream().map(this::enumeration))
                .with("options", options.stream().map(this::enumeration))
                .with(
                        "names",
                        Stream.concat(
                                listing.enumerations().stream()
                                        .map(type -> names(type.type().identifier(), type)),
                                options.stream().map(type -> names(optionType(type), type))))
                .with("state", stored(listing, false).map(field -> comment(field.input()) + declareField(field)))
                .with("targetState", stored(listing, true).map(field -> comment(field.input()) + declareField(field)))
                .with("writeState", stored(listing, false).map(this::writeField))
                .with("writeTargetState", stored(listing, true).map(this::writeField))
                .with(
                        "functions",
                        listing.routines().stream()
                                .map(routine -> comment(routine.symbol()) + declareRoutine(routine) + "\n"))
                .with("rules", listing.rules().stream().map(this::rule))
                .with("profiles", listing.casts().stream().map(this::profile).collect(joining()) + result("1"));
    }

    /** Returns an input's default. */
    final String preset(Field field) {
        Value preset = field.preset();
        if (preset instanceof Value.Vector vector) {
            return vector(vector.components());
        }
        if (preset instanceof Value.Scalar scalar) {
            return number(scalar.number());
        }
        if (preset instanceof Value.Word word) {
            Enumeration options = requireNonNull(field.options());
            return within(
                    optionType(options),
                    options.members()
                            .get(field.input().options().indexOf(word.text()))
                            .identifier());
        }
        return preset instanceof Value.Flag
                ? preset.text()
                : switch (field.input().type()) {
                    case NUMBER -> unknown();
                    case VECTOR -> vector(Collections.nCopies(field.input().width(), Double.NaN));
                    case BOOLEAN, PREDICATE, CHOICE -> nothing();
                };
    }

    /** Returns what {@link #read} does, given the expression for the field. */
    final String converted(Field field, String value) {
        Input input = field.input();
        if (input.isTargetKind()) {
            return call(
                    "kindOf",
                    "target",
                    number(
                            field.preset() instanceof Value.Word word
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

    /** A target's kind is not part of its state. */
    private static Stream<Field> stored(ExportModel listing, boolean ofTarget) {
        return listing.fields(ofTarget).filter(field -> !field.input().isTargetKind());
    }

    private String enumeration(Enumeration type) {
        return declareEnum(
                        type.type().identifier(),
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
        CompiledGoal goal = rule.compiled();
        String values = String.join(
                ", ",
                within("Goal", rule.goal().identifier()),
                rule.routine(),
                number(goal.weight()),
                Integer.toString(goal.priority()),
                number(goal.minScore()),
                number(goal.momentum()));
        String test = rule.kinds() == null
                ? "true"
                : rule.kinds().stream()
                        .map(kind -> "kind == " + within("Kind", kind.identifier()))
                        .collect(joining(" || "));
        return declareRule(values, test.isEmpty() ? null : test);
    }

    private String profile(Cast cast) {
        Map<String, String> factors = new LinkedHashMap<>();
        cast.multipliers().forEach((goal, factor) -> factors.put(within("Goal", goal.identifier()), number(factor)));
        return braced(
                "if (profile == " + within("Profile", cast.profile().identifier()) + ")",
                choose("goal", factors, cast.hasOthers() ? "1" : absent()));
    }
}
