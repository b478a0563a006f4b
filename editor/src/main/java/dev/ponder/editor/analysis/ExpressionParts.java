package dev.ponder.editor.analysis;

import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Looks inside compiled expressions, and so through derived inputs. */
public final class ExpressionParts {
    private ExpressionParts() {}

    /** Returns an expression and all that are within it, each once. */
    public static List<Expression> of(Expression whole) {
        List<Expression> parts = new ArrayList<>(List.of(whole));
        Set<Expression> seen = new HashSet<>(parts);
        for (int i = 0; i < parts.size(); i++) {
            Stream.of(parts.get(i).operands()).filter(seen::add).forEach(parts::add);
        }
        return parts;
    }

    /** Returns whether it compares two numbers or two vectors. */
    public static boolean isComparison(Expression part) {
        Op op = part.op();
        return op == Op.SAME || (op.compareTo(Op.BELOW) >= 0 && op.compareTo(Op.ABOVE) <= 0);
    }
}
