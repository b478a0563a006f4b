package dev.ponder.editor.analysis;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.editor.edit.InputDefaults;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.InputType;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One dimension of a situation that maps and searches can vary: a number, a component of a vector, or the option index of a
 * choice or boolean. A position is a value along it, and NaN stands for unknown.
 *
 * @param component the index within a vector; 0 for any other input
 * @param target the id of the target that has the input; null for the agent's own
 */
public record InputAxis(
        Input input, int component, @Nullable String target) {
    /** Returns the agent's axes, then each target's. */
    public static List<InputAxis> all(Design design, Situation situation) {
        Stream<String> ids = situation.targets().stream().map(TargetState::id).distinct();
        return Stream.concat(of(design, null), ids.flatMap(id -> of(design, id)))
                .toList();
    }

    /** Returns the axes of one target, or with null the agent's. A target's kind and a derived input cannot be varied. */
    public static Stream<InputAxis> of(Design design, @Nullable String target) {
        return design.inputs().stream()
                .filter(input ->
                        input.belongsToTarget() == (target != null) && !input.isTargetKind() && !input.isDerived())
                .filter(input ->
                        input.type().hasRange() || !input.tableOptions().isEmpty())
                .flatMap(input -> IntStream.range(0, input.width()).mapToObj(i -> new InputAxis(input, i, target)));
    }

    /** Returns its name as {@code --set} spells it, such as {@code target.position.x}. */
    public String name() {
        return input.name() + suffix();
    }

    /** Returns its name for a designer, with the target's id in place of the prefix. */
    public String label() {
        return (target == null ? "" : target + "'s ") + input.stateName() + suffix();
    }

    /** Returns the options of a discrete axis, in the order of their positions. */
    public List<String> options() {
        return input.tableOptions();
    }

    public boolean isDiscrete() {
        return !input.type().hasRange();
    }

    public PlotRange range() {
        return isDiscrete()
                ? new PlotRange(0, options().size() - 1, "")
                : new PlotRange(input.min(), input.max(), input.unit());
    }

    public String show(double position) {
        return Double.isNaN(position)
                ? Value.UNKNOWN.text()
                : isDiscrete() ? options().get((int) position) : range().show(position);
    }

    /** Returns its position in a situation. */
    public double in(Catalog catalog, Situation situation) {
        Value value = current(catalog, situation);
        if (value instanceof Value.Vector vector) {
            return vector.components().get(component);
        }
        return value instanceof Value.Scalar scalar
                ? scalar.number()
                : value instanceof Value.Unknown ? Double.NaN : options().indexOf(value.text());
    }

    /** Returns the input's whole value with this axis at a position. The other components of an unknown vector become 0. */
    public Value valueAt(Catalog catalog, Situation situation, double position) {
        return switch (input.type()) {
            case NUMBER -> new Value.Scalar(position);
            case BOOLEAN, PREDICATE -> new Value.Flag(position != 0);
            case CHOICE -> new Value.Word(options().get((int) position));
            case VECTOR -> {
                List<Double> components = new ArrayList<>(
                        current(catalog, situation) instanceof Value.Vector vector
                                ? vector.components()
                                : Collections.nCopies(input.width(), 0.0));
                components.set(component, position);
                yield new Value.Vector(components);
            }
        };
    }

    /** Returns a copy of the situation with this axis at a position; unchanged if its target is absent. */
    public Situation setPosition(Catalog catalog, Situation situation, double position) {
        return setValue(situation, valueAt(catalog, situation, position));
    }

    /** Returns a copy of the situation with another value for the whole input; unchanged if its target is absent. */
    public Situation setValue(Situation situation, Value value) {
        int owner = owner(situation);
        return target != null && owner < 0 ? situation : SituationEdits.withValue(situation, owner, input, value);
    }

    /** Returns the blackboard that holds its input, or null if its target is absent. */
    public @Nullable Blackboard blackboard(ScoringContext context) {
        return target == null ? context.own() : ScoringContexts.target(context, target);
    }

    /** Returns a function that writes a position into the blackboard. The other components of a vector must be known. */
    public DoubleConsumer setter(Scorer scorer, ScoringContext context) {
        Blackboard blackboard = blackboard(context);
        int slot = scorer.input(input).slot() + component;
        return blackboard == null ? position -> {} : position -> blackboard.set(slot, position);
    }

    private String suffix() {
        return input.type() == InputType.VECTOR ? "." + "xyz".charAt(component) : "";
    }

    private Value current(Catalog catalog, Situation situation) {
        int owner = owner(situation);
        if (target != null && owner < 0) {
            return Value.UNKNOWN;
        }
        Value given = SituationEdits.state(situation, owner).get(input.stateName());
        return InputDefaults.in(catalog, situation, owner)
                .applyTo(input)
                .interpret(given)
                .value();
    }

    private int owner(Situation situation) {
        return target == null
                ? SituationEdits.OWN
                : situation.targets().stream().map(TargetState::id).toList().indexOf(target);
    }
}
