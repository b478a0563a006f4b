package dev.ponder.editor.exchange.export;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.GoalSettings;
import dev.ponder.design.Input;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.ProfileWeights;
import dev.ponder.editor.exchange.export.ExportModel.Rule;
import dev.ponder.program.CompiledGoal;
import dev.ponder.situation.Value;
import dev.ponder.text.Keyword;
import dev.ponder.text.Names;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a design's scoring as a module for LuaJIT and Lua 5.4. */
final class LuaDialect extends Dialect {
    private static final Set<String> KEYWORDS = Set.of(
            "and break do else elseif end false for function goto if in local nil not or repeat return then true until while"
                    .split(" "));
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

    /** The letters of all the text that was written, with their case folded. */
    private final BitSet letters = new BitSet();

    @Override
    String source(ExportModel model) {
        return template("design.lua", model)
                .with("state", model.fields(false).map(this::input))
                .with("targetState", model.fields(true).map(this::input))
                .with(
                        "functions",
                        model.functions().stream()
                                .map(function -> comment(function.symbol()) + "function "
                                        + function(function.symbol().identifier()) + "(self, target)\n"
                                        + indented(function.body()) + "end\n\n"))
                .with("rules", model.rules().stream().map(this::rule))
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
    String vector(List<Double> components) {
        return list(components);
    }

    @Override
    String read(Field field) {
        String name = field.input().stateName();
        return (field.input().belongsToTarget() ? "target" : "self") + (isIdentifier(name) ? "." : "") + key(name);
    }

    @Override
    String function(String identifier) {
        return "scores." + identifier;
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
            return vector(vector.components());
        }
        if (value instanceof Value.Scalar scalar) {
            return number(scalar.number());
        }
        return value instanceof Value.Word
                ? text(value.text())
                : value instanceof Value.Flag ? value.text() : unknown();
    }

    private String rule(Rule rule) {
        CompiledGoal goal = rule.compiled();
        List<String> kinds = rule.kinds() == null
                ? List.of(GoalSettings.ANY_KIND)
                : rule.kinds().stream().map(ExportModel.Symbol::name).toList();
        return "{ name = %s, score = %s, weight = %s, priority = %s, minScore = %s, momentum = %s%s },\n"
                .formatted(
                        text(rule.goal().name()),
                        function(rule.function()),
                        number(goal.weight()),
                        goal.priority(),
                        number(goal.minScore()),
                        number(goal.momentum()),
                        goal.targeted() ? ", targets = " + texts(kinds) : "");
    }

    private String profile(ProfileWeights weights) {
        String multipliers = weights.multipliers().entrySet().stream()
                .map(entry -> key(entry.getKey().name()) + " = " + number(entry.getValue()) + ",\n")
                .collect(joining());
        return comment(weights.profile().note())
                + "{ name = %s, %smultipliers = {%s} },\n"
                        .formatted(
                                text(weights.profile().name()),
                                weights.hasOthers() ? "others = 1, " : "",
                                multipliers.isEmpty() ? "" : "\n" + indented(multipliers));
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
