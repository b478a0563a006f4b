package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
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
 * One number of a situation that can be turned: a number, a component of a vector, or the position of a choice or a
 * boolean among its options. NaN stands for unknown.
 *
 * @param component which of a vector's; 0 for any other input
 * @param target the id of the target whose input it is; null for the character's own
 */
public record InputAxis(
        Input input, int component, @Nullable String target) {
    /** Returns the character's dials, then each target's. A target's kind is what it is, and has none. */
    public static List<InputAxis> all(Design design, Situation situation) {
        return Stream.concat(
                        of(design, null),
                        situation.targets().stream()
                                .map(TargetState::id)
                                .distinct()
                                .flatMap(id -> of(design, id)))
                .toList();
    }

    public static Stream<InputAxis> of(Design design, @Nullable String target) {
        return design.inputs().stream()
                .filter(input -> input.belongsToTarget() == (target != null) && !input.isTargetKind())
                .filter(input ->
                        input.type().hasRange() || !input.tableOptions().isEmpty())
                .flatMap(input -> IntStream.range(0, input.width())
                        .mapToObj(component -> new InputAxis(input, component, target)));
    }

    /** Returns its name as {@code --set} spells it, such as {@code target.position.x}. */
    public String name() {
        return input.name() + suffix();
    }

    /** Returns its name for a designer, with the target's id in place of the prefix. */
    public String label() {
        return (target == null ? "" : target + "'s ") + input.stateName() + suffix();
    }

    /** Returns what its whole positions stand for; empty if it turns smoothly. */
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

    public double in(Situation situation) {
        Value value = current(situation);
        if (value instanceof Value.Vector vector) {
            return vector.components().get(component);
        }
        return value instanceof Value.Scalar scalar
                ? scalar.number()
                : value instanceof Value.Unknown ? Double.NaN : options().indexOf(value.text());
    }

    /** Returns the whole value of the input once it is turned. The other components of an unknown vector become 0. */
    public Value valueAt(Situation situation, double position) {
        return switch (input.type()) {
            case NUMBER -> new Value.Scalar(position);
            case BOOLEAN, PREDICATE -> new Value.Flag(position != 0);
            case CHOICE -> new Value.Word(options().get((int) position));
            case VECTOR -> {
                List<Double> components = new ArrayList<>(
                        current(situation) instanceof Value.Vector vector
                                ? vector.components()
                                : Collections.nCopies(input.width(), 0.0));
                components.set(component, position);
                yield new Value.Vector(components);
            }
        };
    }

    /** Returns the situation with it turned; the same one if its target is not there. */
    public Situation setPosition(Situation situation, double position) {
        return setTo(situation, valueAt(situation, position));
    }

    /** Returns the situation with another value for the whole input; the same one if its target is not there. */
    public Situation setTo(Situation situation, Value value) {
        int owner = owner(situation);
        return target != null && owner < 0 ? situation : SituationEdits.withValue(situation, owner, input, value);
    }

    /** Returns what turns it in a context, quickly. Make the context from a {@link #setPosition} situation, so that a vector is known. */
    public DoubleConsumer setter(Scorer scorer, ScoringContext context) {
        Blackboard board = target == null ? context.own() : ScoringContexts.target(context, target);
        int slot = scorer.input(input).slot() + component;
        return board == null ? position -> {} : position -> board.set(slot, position);
    }

    private String suffix() {
        return input.type() == InputType.VECTOR ? "." + "xyz".charAt(component) : "";
    }

    private Value current(Situation situation) {
        int owner = owner(situation);
        return target != null && owner < 0
                ? Value.UNKNOWN
                : input.interpret(SituationEdits.state(situation, owner).get(input.stateName()))
                        .value();
    }

    private int owner(Situation situation) {
        return target == null
                ? SituationEdits.OWN
                : situation.targets().stream().map(TargetState::id).toList().indexOf(target);
    }
}
