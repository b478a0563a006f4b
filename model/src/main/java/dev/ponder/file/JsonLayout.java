package dev.ponder.file;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.text.Decimals;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Formats JSON as text, with numbers in their shortest form. A number that is not finite is written as a string. */
public final class JsonLayout {
    private static final String INDENT = "  ";
    private static final Set<String> KEYS_THAT_LEAD_TO_MEMBERS = Set.of("score", "of");

    private final StringBuilder out = new StringBuilder();

    private JsonLayout() {}

    /** Returns the value on one line, with no line end. */
    public static String line(JsonNode json) {
        JsonLayout layout = new JsonLayout();
        layout.write(json, null);
        return layout.out.toString();
    }

    /** Returns a design with one input, consideration, task or scenario a line, so that its diffs are small. */
    static String file(ObjectNode design) {
        JsonLayout layout = new JsonLayout();
        String separator = "{\n";
        for (Map.Entry<String, JsonNode> entry : design.properties()) {
            layout.out.append(separator).append(INDENT);
            layout.quote(entry.getKey()).append(": ");
            layout.write(entry.getValue(), INDENT);
            separator = ",\n";
        }
        return layout.out.append("\n}\n").toString();
    }

    /** Writes a value; with an indent, each entry of a list of members gets a line. */
    private void write(JsonNode json, @Nullable String indent) {
        if (json.isObject()) {
            out.append('{');
            String separator = "";
            for (Map.Entry<String, JsonNode> entry : json.properties()) {
                out.append(separator);
                quote(entry.getKey()).append(": ");
                write(entry.getValue(), KEYS_THAT_LEAD_TO_MEMBERS.contains(entry.getKey()) ? indent : null);
                separator = ", ";
            }
            out.append('}');
        } else if (json.isArray()) {
            String inner = indent == null || json.isEmpty() ? null : indent + INDENT;
            out.append('[');
            for (int i = 0; i < json.size(); i++) {
                out.append(i == 0 ? "" : ",").append(inner != null ? "\n" + inner : i == 0 ? "" : " ");
                write(json.get(i), inner);
            }
            out.append(inner == null ? "" : "\n" + indent).append(']');
        } else if (json.isFloatingPointNumber() && Double.isFinite(json.doubleValue())) {
            out.append(Decimals.exact(json.doubleValue()));
        } else if (json.isTextual() || json.isFloatingPointNumber()) {
            quote(json.asText());
        } else {
            out.append(json.asText());
        }
    }

    private StringBuilder quote(String text) {
        JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
        return out.append('"');
    }
}
