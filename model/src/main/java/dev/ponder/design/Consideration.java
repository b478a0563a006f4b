package dev.ponder.design;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.situation.Withers;
import org.jspecify.annotations.Nullable;

/** A utility consideration: it maps one input expression through a response curve to a score from 0 to 1. */
@Withers
public record Consideration(
        String name,
        String note,
        String folder,
        InputExpression expression,
        @Nullable Curve curve,
        double weight,
        boolean muted)
        implements Member, ConsiderationBuilder.With {
    public Consideration(String name, InputExpression expression, @Nullable Curve curve) {
        this(name, "", "", expression, curve, 1, false);
    }

    @Override
    public String label() {
        return name.isBlank() ? expression.input() : name;
    }

    /** Returns the curve that scores values of that input. */
    public Curve curveOver(Input input) {
        if (curve == null) {
            return Curve.IDENTITY;
        }
        return curve.shape() instanceof Table table ? curve.withShape(table.over(input.tableOptions())) : curve;
    }

    @Override
    public Consideration withName(String name) {
        return new Consideration(name, note, folder, expression, curve, weight, muted);
    }

    @Override
    public Consideration withWeight(double weight) {
        return new Consideration(name, note, folder, expression, curve, weight, muted);
    }

    @Override
    public Consideration withMuted(boolean muted) {
        return new Consideration(name, note, folder, expression, curve, weight, muted);
    }
}
