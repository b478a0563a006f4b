package dev.ponder.file;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Iaus;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.program.CurveType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Curves. Their numbers are read and written through {@link Shape#parameters}. */
final class CurveJson {
    private CurveJson() {}

    static Curve read(Node node) {
        Fields fields = node.fields();
        if (fields.written("type") == null) {
            fields.only(
                    "a curve",
                    Stream.of(CurveType.values())
                            .flatMap(any -> keys(any).stream())
                            .toList());
        }
        CurveType type = fields.required("type").keyword(CurveType.values());
        fields.only("a " + type.word() + " curve", keys(type));
        Shape shape = switch (type) {
            case LINEAR, POWER, LOGISTIC, GAUSSIAN, STEP, DECAY -> Shape.example(type);
            case POINTS ->
                new Points(fields.required("points").list(CurveJson::readPoint), fields.flag("smooth", false));
            case TABLE ->
                new Table(fields.required("values").fields().named().stream()
                        .map(entry -> new Table.Entry(entry.key(), entry.number()))
                        .toList());
            case IAUS ->
                ((Iaus) Shape.example(type)).withForm(fields.required("shape").keyword(Iaus.Form.values()));
        };
        double[] values = shape.parameters().stream()
                .mapToDouble(parameter -> parameter.omitted() == null
                        ? fields.required(parameter.key()).number()
                        : fields.number(parameter.key(), parameter.omitted()))
                .toArray();
        return new Curve(shape.withParameters(values), fields.number("low", 0), fields.number("high", 1));
    }

    static JsonNode write(Curve curve) {
        Shape shape = curve.shape();
        JsonObject typed = new JsonObject().put("type", shape.type().word());
        JsonObject out = switch (shape.type()) {
            case LINEAR, POWER, LOGISTIC, GAUSSIAN, STEP, DECAY -> typed;
            case POINTS ->
                typed.put(
                                "points",
                                JsonObject.array(
                                        ((Points) shape).points(),
                                        point -> ValueJson.write(Value.Vector.of(point.x(), point.y()))))
                        .flag("smooth", ((Points) shape).smooth(), false);
            case TABLE -> typed.put("values", writeValues((Table) shape));
            case IAUS -> typed.put("shape", ((Iaus) shape).form().word());
        };
        for (Parameter parameter : shape.parameters()) {
            out.number(parameter.key(), parameter.value(), requireNonNullElse(parameter.omitted(), Double.NaN));
        }
        return out.number("low", curve.low(), 0).number("high", curve.high(), 1).json();
    }

    private static List<String> keys(CurveType type) {
        List<String> keys = new ArrayList<>(List.of("type", "low", "high"));
        Shape.example(type).parameters().forEach(parameter -> keys.add(parameter.key()));
        keys.addAll(
                switch (type) {
                    case LINEAR, POWER, LOGISTIC, GAUSSIAN, STEP, DECAY -> List.of();
                    case POINTS -> List.of("points", "smooth");
                    case TABLE -> List.of("values");
                    case IAUS -> List.of("shape");
                });
        return keys;
    }

    private static Points.Point readPoint(Node node) {
        List<Double> xy = node.pair(Node::number, "[x, y]");
        return new Points.Point(xy.get(0), xy.get(1));
    }

    private static JsonNode writeValues(Table table) {
        JsonObject values = new JsonObject();
        // A choice with a duplicate option gives its table a duplicate too, and the file must still open.
        Set<String> written = new HashSet<>();
        table.entries().stream()
                .filter(entry -> written.add(Names.key(entry.option())))
                .forEach(entry -> values.put(entry.option(), entry.score()));
        return values.json();
    }
}
