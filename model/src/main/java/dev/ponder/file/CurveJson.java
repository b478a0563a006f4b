package dev.ponder.file;

import static dev.ponder.file.Codec.FLAG;
import static dev.ponder.file.Codec.NUMBER;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.program.CurveType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads and writes response curves. The keys of a curve depend on its type. */
public final class CurveJson {
    public static final Codec<Curve> CURVE = new Codec<>(
            CurveJson::read,
            curve -> CurveJson.BY_TYPE.get(curve.shape().type().ordinal()).write(curve));

    private static final Codec<CurveType> TYPE = Codec.keyword(CurveType.values());
    private static final Codec<Parametric.Form> FORM = Codec.keyword(Parametric.Form.values());
    private static final Codec<List<Points.Point>> POINTS = NUMBER.pair("[x, y]")
            .map(xy -> new Points.Point(xy.get(0), xy.get(1)), point -> List.of(point.x(), point.y()))
            .list();
    private static final Codec<Table> TABLE = NUMBER.byName().map(CurveJson::table, CurveJson::scores);
    private static final List<Codec<Curve>> BY_TYPE = Stream.of(CurveType.values())
            .map(type -> KeyTable.object("a " + type.word() + " curve", defaults(type), CurveJson::curve))
            .toList();

    private CurveJson() {}

    private static Curve read(JsonValue node) {
        JsonFields fields = node.fields();
        if (fields.written("type") == null) {
            List<String> any = new ArrayList<>();
            Stream.of(CurveType.values()).forEach(type -> any.addAll(KeyTable.of(defaults(type), CurveJson::curve)));
            fields.only("a curve", any);
        }
        return BY_TYPE.get(TYPE.read(fields.required("type")).ordinal()).read(node);
    }

    private static Curve defaults(CurveType type) {
        return new Curve(type == CurveType.POINTS ? new Points(List.of(), false) : Shape.example(type));
    }

    private static Curve curve(KeyTable keys, Curve curve) {
        keys.required("type", TYPE, curve.shape().type());
        return new Curve(
                shape(keys, curve.shape()),
                keys.key("low", NUMBER, curve.low()),
                keys.key("high", NUMBER, curve.high()));
    }

    private static Shape shape(KeyTable keys, Shape shape) {
        if (shape instanceof Points line) {
            return new Points(keys.required("points", POINTS, line.points()), keys.key("smooth", FLAG, line.smooth()));
        }
        if (!(shape instanceof Parametric formula)) {
            return keys.required("values", TABLE, (Table) shape);
        }
        Parametric.Form form = formula.form() == null ? null : keys.required("shape", FORM, formula.form());
        List<Double> values = new ArrayList<>();
        for (Parameter parameter : formula.parameters()) {
            double value = formula.value(values.size());
            values.add(
                    parameter.optional()
                            ? keys.key(parameter.key(), NUMBER, value)
                            : keys.required(parameter.key(), NUMBER, value));
        }
        return new Parametric(shape.type(), form, values);
    }

    private static Table table(Map<String, Double> scores) {
        List<Table.Entry> entries = new ArrayList<>();
        scores.forEach((option, score) -> entries.add(new Table.Entry(option, score)));
        return new Table(entries);
    }

    private static Map<String, Double> scores(Table table) {
        // A choice with a duplicate option gives its table a duplicate too, and the file must still open.
        Set<String> written = new HashSet<>();
        Map<String, Double> scores = new LinkedHashMap<>();
        table.entries().stream()
                .filter(entry -> written.add(Names.key(entry.option())))
                .forEach(entry -> scores.put(entry.option(), entry.score()));
        return scores;
    }
}
