package dev.ponder.design;

import static java.util.Objects.requireNonNull;

import dev.ponder.formula.Formula;
import dev.ponder.formula.FormulaException;
import dev.ponder.formula.Syntax;
import dev.ponder.program.Expression;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The formulas of a design's inputs: each one's checked form or its mistake, and which inputs lie behind it. */
public final class DerivedInputs {
    /** A part of a formula compiles to at most three ops within each other, and a derived input to a few more. */
    private static final int MAX_HEIGHT = Expression.MAX_HEIGHT / 3 - 2;

    /** What a sound formula comes to, with the derived inputs in it counted out. */
    private record Summary(int depth, int height, boolean readsGoalTarget) {}

    private final Catalog catalog;
    private final Map<Integer, TypedFormula> typed = new LinkedHashMap<>();
    private final Map<Integer, FormulaException> mistakes = new TreeMap<>();
    private final Map<Integer, Summary> sound = new HashMap<>();

    DerivedInputs(Catalog catalog) {
        this.catalog = catalog;
        List<Input> inputs = catalog.design().inputs();
        List<List<Integer>> children = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            String formula = inputs.get(i).formula();
            try {
                if (formula != null) {
                    typed.put(i, TypedFormula.of(catalog, formula));
                }
            } catch (FormulaException e) {
                mistakes.put(i, e);
            }
            children.add(derivedIn(i).map(this::indexOf).toList());
        }
        List<Integer> order = typed.isEmpty() ? List.of() : NestingGraph.childrenFirst(children, this::reportLoop);
        for (int index : order) {
            try {
                if (typed.containsKey(index)) {
                    check(index);
                }
            } catch (FormulaException e) {
                mistakes.put(index, e);
            }
        }
    }

    /** Returns the formula of the input at that position, if its names and types are right. */
    public @Nullable TypedFormula formula(int input) {
        return typed.get(input);
    }

    /** Returns the mistake in that input's own formula, or null. */
    public @Nullable FormulaException mistake(int input) {
        return mistakes.get(input);
    }

    /** Returns whether it names a derived input that has a mistake, or reads one that has. */
    public boolean isBroken(String name) {
        int index = catalog.indexOf(Section.INPUT, name);
        return index >= 0 && catalog.design().inputs().get(index).isDerived() && !sound.containsKey(index);
    }

    /** Returns the inputs that one reads through any number of formulas, derived ones included, in the design's order. */
    public List<Input> behind(Input input) {
        BitSet found = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(catalog.indexOf(Section.INPUT, input.name())));
        while (!waiting.isEmpty()) {
            references(waiting.pop())
                    .map(this::indexOf)
                    .filter(index -> !found.get(index))
                    .forEach(index -> {
                        found.set(index);
                        waiting.push(index);
                    });
        }
        return found.stream().mapToObj(catalog.design().inputs()::get).toList();
    }

    /** Returns the kinds of target that the formulas go over. */
    Stream<String> kinds() {
        return typed.values().stream()
                .flatMap(formula -> formula.kinds().stream())
                .map(Syntax.Option::name);
    }

    private void check(int index) {
        Input input = catalog.design().inputs().get(index);
        TypedFormula formula = requireNonNull(typed.get(index));
        Syntax root = formula.formula().root();
        if (!formula.type(root).fits(FormulaType.of(input))) {
            throw new FormulaException(
                    root,
                    "it gives " + formula.type(root).description() + ", but the input is "
                            + FormulaType.of(input).description());
        }
        for (InputReference reference : formula.references()) {
            boolean ofGoalTarget =
                    reference.ofGoalTarget() || summaryOf(reference).readsGoalTarget();
            if (!input.belongsToTarget()
                    && (ofGoalTarget || (reference.input().belongsToTarget() && !reference.inAggregate()))) {
                throw new FormulaException(
                        reference.name(),
                        "it reads a target's input, so it has a value for each target; name it "
                                + Names.quoted(Input.TARGET_PREFIX + input.name()));
            }
        }
        Summary summary = summarise(formula);
        if (derivedIn(index).allMatch(reference -> sound.containsKey(indexOf(reference)))) {
            sound.put(index, summary);
        }
    }

    /** Throws if a formula nests too deep, with the derived inputs in it counted out. */
    void checkNesting(TypedFormula formula) {
        summarise(formula);
    }

    private Summary summarise(TypedFormula formula) {
        int depth = formula.formula().depth();
        int heightBelow = 0;
        boolean readsGoalTarget = false;
        for (InputReference reference : formula.references()) {
            Summary read = summaryOf(reference);
            depth = Math.max(depth, reference.name().depth() + read.depth() + 1);
            if (depth > Formula.MAX_DEPTH) {
                throw new FormulaException(reference.name(), Formula.TOO_DEEP);
            }
            heightBelow = Math.max(heightBelow, read.height());
            readsGoalTarget |= reference.ofGoalTarget() || read.readsGoalTarget();
        }
        Syntax root = formula.formula().root();
        int height = height(root) + heightBelow + 1;
        if (height > MAX_HEIGHT) {
            throw new FormulaException(root, Formula.TOO_DEEP + ", and it changes between *, / and % too often");
        }
        return new Summary(depth, height, readsGoalTarget);
    }

    private Summary summaryOf(InputReference reference) {
        return sound.getOrDefault(indexOf(reference), new Summary(-1, 0, false));
    }

    /** A sum compiles to one op, and a product to one for each run of an operator. */
    private static int height(Syntax part) {
        int runs = 1;
        if (part instanceof Syntax.Chain chain
                && "*/%".contains(chain.operators().get(0))) {
            for (int i = 1; i < chain.operators().size(); i++) {
                runs += chain.operators().get(i).equals(chain.operators().get(i - 1)) ? 0 : 1;
            }
        }
        return runs
                + part.parts().stream().mapToInt(DerivedInputs::height).max().orElse(0);
    }

    private void reportLoop(List<Integer> loop) {
        InputReference next = derivedIn(loop.get(0))
                .filter(reference -> indexOf(reference) == loop.get(1))
                .findFirst()
                .orElseThrow();
        String names = NestingGraph.describe(loop, catalog.design().inputs());
        mistakes.put(loop.get(0), new FormulaException(next.name(), "it reads itself, in a loop: " + names));
    }

    private Stream<InputReference> references(int input) {
        TypedFormula formula = typed.get(input);
        return formula == null ? Stream.empty() : formula.references().stream();
    }

    private Stream<InputReference> derivedIn(int input) {
        return references(input).filter(reference -> reference.input().isDerived());
    }

    private int indexOf(InputReference reference) {
        return catalog.indexOf(Section.INPUT, reference.input().name());
    }
}
