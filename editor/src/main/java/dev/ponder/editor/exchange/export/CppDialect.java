package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.exchange.export.ExportModel.Enumeration;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.Routine;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A C++17 header. */
final class CppDialect extends TypedDialect {
    private static final Set<String> RESERVED = Template.read("reserved.h")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .flatMap(line -> Stream.of(line.split(" ")))
            .collect(Collectors.toSet());
    private static final Pattern LIKE_A_MACRO = Pattern.compile("[A-Z][A-Z0-9]+");

    @Override
    String source(ExportModel listing) {
        return common("design.h", listing)
                .with("ruleCount", Integer.toString(listing.rules().size()))
                .filled();
    }

    @Override
    boolean isReserved(String identifier) {
        return RESERVED.contains(identifier) || LIKE_A_MACRO.matcher(identifier).matches();
    }

    /** Bytes beyond ASCII are escaped, so that the text is UTF-8 whatever the compiler takes the file to be. */
    @Override
    String text(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
            literal.append(
                    b < ' ' || b > '~'
                            ? "\\%03o".formatted(b & 0xFF)
                            : ("\"\\?".indexOf(b) < 0 ? "" : "\\") + (char) b);
        }
        return literal + "\"";
    }

    @Override
    String infinity() {
        return "std::numeric_limits<double>::infinity()";
    }

    @Override
    String unknown() {
        return "unknown";
    }

    @Override
    String nothing() {
        return "std::nullopt";
    }

    @Override
    String absent() {
        return "absent";
    }

    @Override
    String vector(List<Double> components) {
        return "Vec" + components.size() + list(components);
    }

    @Override
    String read(Field field) {
        return converted(field, (field.input().belongsToTarget() ? "target->state." : "self.") + field.identifier());
    }

    @Override
    String newGroup(String variable, String combiner, int members) {
        return "Group " + variable + "{" + combiner + ", " + members + "};\n";
    }

    @Override
    String within(String scope, String name) {
        return scope + "::" + name;
    }

    @Override
    String optionType(Enumeration options) {
        return within("options", options.type().identifier());
    }

    @Override
    String braced(String head, String body) {
        return head + " " + block(body);
    }

    @Override
    String declareEnum(String type, String members) {
        return braced("enum class " + type, members).stripTrailing() + ";\n";
    }

    @Override
    String declareField(Field field) {
        String type = switch (field.input().type()) {
            case NUMBER -> "double";
            case BOOLEAN, PREDICATE -> "std::optional<bool>";
            case CHOICE -> "std::optional<" + optionType(requireNonNull(field.options())) + ">";
            case VECTOR -> "Vec" + field.input().width();
        };
        return type + " " + field.identifier() + " = " + preset(field) + ";\n";
    }

    @Override
    String declareRoutine(Routine routine) {
        return braced(
                "inline double " + routine.symbol().identifier()
                        + "([[maybe_unused]] const State& self, [[maybe_unused]] const Target* target)",
                routine.body());
    }

    @Override
    String declareName(String type, Map<String, String> texts) {
        return braced(
                "inline const char* name(" + type + (texts.isEmpty() ? ")" : " value)"),
                choose("value", texts, text("")));
    }

    @Override
    String declareRule(String values, @Nullable String test) {
        return "{" + values + ", "
                + (test == null ? "nullptr" : "[]([[maybe_unused]] std::optional<Kind> kind) { return " + test + "; }")
                + "},\n";
    }

    @Override
    String writeField(Field field) {
        return call("field", "out", text(field.input().stateName()), "state." + field.identifier()) + ";\n";
    }
}
