package dev.ponder.editor.exchange.export;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.GoalSettings;
import dev.ponder.design.Input;
import dev.ponder.editor.exchange.export.ExportModel.CachedFormula;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.GoalSet;
import dev.ponder.editor.exchange.export.ExportModel.ProfileChanges;
import dev.ponder.editor.exchange.export.ExportModel.Rule;
import dev.ponder.editor.exchange.export.ExportModel.StateDefaults;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.program.Op;
import dev.ponder.situation.Value;
import dev.ponder.text.Keyword;
import dev.ponder.text.Names;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a design's scoring as a module for LuaJIT and Lua 5.4. */
final class LuaDialect extends Dialect {
    private static final Set<String> KEYWORDS = Set.of(
            "and break do else elseif end false for function goto if in local nil not or repeat return then true until while"
                    .split(" "));
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

    /** The letters of all the text that was written, with their case folded. */
    private final BitSet letters = new BitSet();

    LuaDialect(Set<Feature> features) {
        super(features);
    }

    @Override
    String source(ExportModel model) {
        return template("design.lua", model)
                .with("state", model.fields(false).map(this::input))
                .with("targetState", model.fields(true).map(this::input))
                .with(
                        "functions",
                        model.functions().stream()
                                .map(function -> comment(function.symbol()) + "function scores."
                                        + function.symbol().identifier() + "(self, target)\n"
                                        + indented(function.body()) + "end\n\n"))
                .with("rules", model.rules().stream().map(this::rule))
                .with(
                        "derivedNames",
                        model.fields().stream()
                                .map(Field::input)
                                .filter(Input::isDerived)
                                .map(input -> text(
                                                input.belongsToTarget()
                                                        ? Input.TARGET_PREFIX + Names.strip(input.stateName())
                                                        : input.name())
                                        + ",\n"))
                .with("formulas", model.formulas().stream().map(this::formula))
                .with("overrides", model.overrides().stream().map(this::rule))
                .with("traits", model.traits().stream().map(trait -> entry(trait.owner(), goals(trait))))
                .with("kinds", model.kinds().stream().map(kind -> entry(kind.owner(), state(kind))))
                .with("profiles", model.profiles().stream().map(this::profile))
                .with("letters", foldings())
                .filled();
    }

    @Override
    boolean isReserved(String identifier) {
        return KEYWORDS.contains(identifier);
    }

    @Override
    String text(String text) {
        text.codePoints().forEach(letter -> folded(letter).codePoints().forEach(letters::set));
        return '"'
                + UNPRINTABLE
                        .matcher(text.replace("\\", "\\\\").replace("\"", "\\\""))
                        .replaceAll(match -> Matcher.quoteReplacement(escaped(match.group())))
                + '"';
    }

    @Override
    String commentMark() {
        return "--";
    }

    @Override
    String infinity() {
        return "math.huge";
    }

    @Override
    String unknown() {
        return "unknown";
    }

    @Override
    String constant(String type, Keyword keyword) {
        return text(keyword.word());
    }

    @Override
    String list(List<Double> numbers) {
        return "{ " + numbers(numbers) + " }";
    }

    @Override
    String vector(List<String> components) {
        return "{ " + String.join(", ", components) + " }";
    }

    @Override
    String read(Field field, String parameter) {
        String name = field.input().stateName();
        return parameter + (isIdentifier(name) ? "." : "") + key(name);
    }

    @Override
    String math(Op op) {
        return switch (op) {
            case FLOOR -> "floor";
            case CEIL -> "ceil";
            case LN -> "math.log";
            default -> "math." + op.name().toLowerCase(Locale.ROOT);
        };
    }

    @Override
    String invoke(String table, String identifier, List<String> arguments) {
        return call(table + "." + identifier, arguments.toArray(String[]::new));
    }

    @Override
    String declare(String variable, String value) {
        return "local " + assign(variable, value);
    }

    @Override
    String assign(String variable, String value) {
        return variable + " = " + value + "\n";
    }

    @Override
    String forEachTarget(@Nullable Symbol kind, String statements) {
        return "for _, target in ipairs(targetsOf(self" + (kind == null ? "" : ", " + text(kind.name())) + ")) "
                + block(statements);
    }

    @Override
    String newGroup(String variable, String combiner, int members) {
        return "local " + variable + " = newGroup(" + combiner + ", " + members + ")\n";
    }

    @Override
    String add(String group, String arguments) {
        return call("add", group, arguments) + "\n";
    }

    @Override
    String scoreOf(String group) {
        return call("score", group);
    }

    @Override
    String block(String statements) {
        return "do\n" + indented(statements) + "end\n";
    }

    @Override
    String result(String expression) {
        return "return " + expression + "\n";
    }

    private String input(Field field) {
        Input input = field.input();
        String details = switch (input.type()) {
            case NUMBER, BOOLEAN, PREDICATE -> "";
            case CHOICE -> ", options = " + texts(input.options());
            case VECTOR -> ", size = " + input.width();
        };
        return comment(input)
                + "{ name = %s, type = %s%s, default = %s },\n"
                        .formatted(
                                text(input.stateName()),
                                text(input.type().word()),
                                details,
                                value(field.defaultValue()));
    }

    private String value(Value value) {
        if (value instanceof Value.Vector vector) {
            return vector(vector);
        }
        if (value instanceof Value.Scalar scalar) {
            return number(scalar.number());
        }
        return value instanceof Value.Word
                ? text(value.text())
                : value instanceof Value.Flag ? value.text() : unknown();
    }

    private String formula(CachedFormula formula) {
        return formula.comment() + "formulas." + formula.identifier() + " = once(function("
                + String.join(", ", formula.parameters()) + ")\n"
                + indented(formula.statements() + result(formula.result())) + "end)\n\n";
    }

    private String rule(Rule rule) {
        List<String> kinds = rule.kinds() == null
                ? List.of(GoalSettings.ANY_KIND)
                : rule.kinds().stream().map(Symbol::name).toList();
        return "{ name = %s, score = scores.%s, weight = %s, priority = %s, minScore = %s, momentum = %s%s%s },\n"
                .formatted(
                        text(rule.goal().name()),
                        rule.function(),
                        number(rule.weight()),
                        rule.priority(),
                        number(rule.minScore()),
                        number(rule.momentum()),
                        kinds.isEmpty() ? "" : ", targets = " + texts(kinds),
                        rule.claims() ? ", claim = true" : "");
    }

    private String profile(ProfileChanges profile) {
        String overrides = profile.overrides().isEmpty()
                ? ""
                : byGoal("overrides", profile.overrides(), position -> "overrides[" + (position + 1) + "]");
        return entry(profile.goals().owner(), goals(profile.goals()) + state(profile.defaults()) + overrides);
    }

    /** Returns the table of a profile, a trait or a kind. */
    private String entry(Symbol owner, String keys) {
        return comment(owner.note()) + "{\n" + indented("name = " + text(owner.name()) + ",\n" + keys) + "},\n";
    }

    private String goals(GoalSet set) {
        return (set.goals() == null
                        ? ""
                        : table("goals", set.goals().stream().map(goal -> key(goal.name()) + " = true")))
                + byGoal("multipliers", set.multipliers(), this::number);
    }

    private String state(StateDefaults defaults) {
        return defaults.fields().isEmpty()
                ? ""
                : table(
                        "state",
                        defaults.fields().stream()
                                .map(field -> key(field.input().stateName()) + " = " + value(field.defaultValue())));
    }

    private <T> String byGoal(String name, Map<Symbol, T> values, Function<T, String> code) {
        return table(
                name,
                values.entrySet().stream()
                        .map(entry -> key(entry.getKey().name()) + " = " + code.apply(entry.getValue())));
    }

    private static String table(String name, Stream<String> entries) {
        String lines = entries.map(entry -> entry + ",\n").collect(joining());
        return name + " = {" + (lines.isEmpty() ? "" : "\n" + indented(lines)) + "},\n";
    }

    /** Lua folds the case of ASCII only, so the module gets a case table for the other letters in its names. */
    private Stream<String> foldings() {
        return IntStream.range(0x80, 0x20000)
                .filter(letter ->
                        Character.isLowerCase(letter) || Character.isUpperCase(letter) || Character.isTitleCase(letter))
                .filter(letter -> !folded(letter).equals(Character.toString(letter))
                        && folded(letter).codePoints().allMatch(letters::get))
                .mapToObj(letter -> "[\"" + Character.toString(letter) + "\"] = \"" + folded(letter) + "\",\n");
    }

    private static String folded(int letter) {
        return Names.key(Character.toString(letter));
    }

    private String texts(List<String> texts) {
        return texts.stream().map(this::text).collect(joining(", ", "{ ", " }"));
    }

    private String key(String name) {
        return isIdentifier(name) ? name : "[" + text(name) + "]";
    }

    private boolean isIdentifier(String name) {
        return IDENTIFIER.matcher(name).matches() && !isReserved(name);
    }

    private static String escaped(String character) {
        StringBuilder escapes = new StringBuilder();
        for (byte b : character.getBytes(StandardCharsets.UTF_8)) {
            escapes.append("\\x%02x".formatted(b));
        }
        return escapes.toString();
    }
}
