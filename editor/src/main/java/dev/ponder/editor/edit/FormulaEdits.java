package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.FormulaType;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputReference;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.design.TypedFormula;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes a derived input's formula, and makes its type, range, name and uses suit the formula. */
public final class FormulaEdits {
    static final String NEW_NAME = "new formula";

    private static final Pattern PLACEHOLDER = Pattern.compile(NEW_NAME + "( \\d+)?");

    private FormulaEdits() {}

    /** Returns whether an input still has the name that a new formula gets. */
    public static boolean isUnnamed(Input input) {
        return PLACEHOLDER.matcher(input.stateName()).matches();
    }

    /** Makes an input derived, with its default as the formula, or makes it plain again. */
    public static Input derived(Input input, boolean derived) {
        return derived
                ? input.withFormula(constant(input))
                        .withDefaultValue(null)
                        .withDrift(null)
                        .withWrap(false)
                : input.withFormula(null);
    }

    /** Returns a formula that gives an input's default. */
    static String constant(Input input) {
        Value value = input.interpret(null).value();
        if (value instanceof Value.Unknown) {
            return constant(new Input(input.name(), input.type()).withSize(input.size()));
        }
        return value.text().replace('(', '[').replace(')', ']').replace("Infinity", "1/0");
    }

    /** Any text is kept. The range follows the formula for as long as it is the suggested one. */
    public static Design setFormula(Design design, Place place, String text) {
        Input old = input(design, place);
        Input typed = old.withFormula(text);
        FormulaType type = resultType(design.replace(place, typed), place);
        // A test may be held as a number on purpose.
        if (type != null && !(type == resultType(design, place) && type.fits(FormulaType.of(old)))) {
            typed = retyped(typed, type);
        }
        Design changed = withTargetPrefixes(redefine(design, place, typed), place);
        if (old.type().hasRange() && !FormulaRange.has(old, FormulaRange.suggested(design.inputs(), old))) {
            return changed;
        }
        return withSuggestedRange(changed, place);
    }

    public static Design withSuggestedRange(Design design, Place place) {
        Input input = input(design, place);
        PlotRange range = FormulaRange.suggested(design.inputs(), input);
        return redefine(design, place, input.withMin(range.min()).withMax(range.max()));
    }

    /** Returns whether {@link #suit} would change an input's type or name. */
    public static boolean isUnsuited(Catalog catalog, Place place) {
        Input input = input(catalog.design(), place);
        TypedFormula formula = catalog.derived().formula(place.index());
        FormulaType type =
                formula == null ? null : formula.type(formula.formula().root());
        return (type != null && type != FormulaType.CHOICE && !type.fits(FormulaType.of(input)))
                || (needsTarget(catalog, place) && !input.belongsToTarget());
    }

    /** Gives an input the type and the {@code target.} prefix that its formula needs. */
    public static Design suit(Design design, Place place) {
        Input input = input(design, place);
        FormulaType type = resultType(design, place);
        return withTargetPrefixes(
                type == null || type.fits(FormulaType.of(input))
                        ? design
                        : redefine(design, place, retyped(input, type)),
                place);
    }

    /** Returns whether an input's formula has a value for each target. */
    public static boolean needsTarget(Catalog catalog, Place place) {
        return references(catalog, place.index())
                        .anyMatch(
                                read -> read.ofGoalTarget() || (read.input().belongsToTarget() && !read.inAggregate()))
                || catalog.derived().behind(input(catalog.design(), place)).stream()
                        .flatMap(read -> references(catalog, catalog.indexOf(Section.INPUT, read.name())))
                        .anyMatch(InputReference::ofGoalTarget);
    }

    private static Stream<InputReference> references(Catalog catalog, int input) {
        return Stream.ofNullable(catalog.derived().formula(input)).flatMap(formula -> formula.references().stream());
    }

    /** Returns null if the formula has a mistake, or gives an option, which no derived input can hold. */
    private static @Nullable FormulaType resultType(Design design, Place place) {
        TypedFormula formula = new Catalog(design).derived().formula(place.index());
        FormulaType type =
                formula == null ? null : formula.type(formula.formula().root());
        return type == FormulaType.CHOICE ? null : type;
    }

    private static Input retyped(Input input, FormulaType type) {
        return type.isVector()
                ? input.withType(InputType.VECTOR).withSize(type.width())
                : input.withType(type == FormulaType.BOOLEAN ? InputType.BOOLEAN : InputType.NUMBER);
    }

    /** The formulas that read the input may need the prefix in turn, and the goals that read those need targets. */
    private static Design withTargetPrefixes(Design design, Place place) {
        Catalog catalog = new Catalog(design);
        Input input = input(design, place);
        if (input.belongsToTarget() || !needsTarget(catalog, place)) {
            return design;
        }
        Design changed = Renames.rename(
                design, place, NewEntries.unusedName(Input.TARGET_PREFIX + input.name(), catalog.names(Section.INPUT)));
        for (int i = 0; i < design.tasks().size(); i++) {
            Place goal = new Place(Section.TASK, i);
            if (design.tasks().get(i).isGoal()
                    && EntryUsages.neededBy(catalog, goal).contains(place)) {
                changed = NewEntries.withTargetsIfNeeded(changed, goal);
            }
        }
        for (int i = 0; i < design.inputs().size(); i++) {
            if (references(catalog, i).anyMatch(read -> read.input().equals(input))) {
                changed = withTargetPrefixes(changed, new Place(Section.INPUT, i));
            }
        }
        return changed;
    }

    /** A curve that was tuned stays as it is, unless the formula is still being made. */
    private static Design redefine(Design design, Place place, Input input) {
        Input old = input(design, place);
        boolean retyped = FormulaType.of(old) != FormulaType.of(input);
        Design changed = NewEntries.redefine(design, place, input);
        Catalog before = new Catalog(design);
        Catalog after = new Catalog(changed);
        InputExpression fresh = InputExpressionEdits.of(input, after);
        for (Place use : EntryUsages.of(design, place)) {
            if (isUnnamed(input)
                    && design.at(use) instanceof Consideration read
                    && read.equals(changed.at(use))
                    && Names.same(read.expression().input(), input.name())) {
                Curve curve = read.curve();
                if (retyped) {
                    changed = changed.replace(
                            use,
                            read.withExpression(fresh)
                                    .withCurve(CurveEdits.starting(input, PlotRange.of(fresh, after))));
                } else if (curve != null) {
                    changed = changed.replace(
                            use,
                            read.withCurve(CurveEdits.rescaled(
                                    curve,
                                    PlotRange.of(read.expression(), before),
                                    PlotRange.of(read.expression(), after))));
                }
            } else if ((retyped || isUnnamed(input)) && design.at(use) instanceof Task task) {
                InputCondition added = ConditionEdits.starting(InputExpressionEdits.of(old, before), before);
                changed = changed.replace(
                        use,
                        ConditionEdits.changeAll(
                                task,
                                it -> it.equals(added)
                                                || (retyped
                                                        && isUnnamed(input)
                                                        && Names.same(
                                                                it.expression().input(), input.name()))
                                        ? ConditionEdits.starting(fresh, after)
                                        : it));
            }
        }
        return changed;
    }

    private static Input input(Design design, Place place) {
        return design.inputs().get(place.index());
    }
}
