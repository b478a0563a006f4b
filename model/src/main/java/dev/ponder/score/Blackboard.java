package dev.ponder.score;

import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.Defaults;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input values of one agent or one of its targets, each at its {@link CompiledInput#slot}. An agent's also lists its
 * targets. What formulas have worked out is kept until a value or a target changes.
 */
public final class Blackboard {
    /** Computes predicates. */
    @FunctionalInterface
    public interface Predicates {
        /** Returns 1, 0 or NaN. */
        double answer(CompiledInput predicate);
    }

    /** What a predicate's slot holds until it has been asked. */
    public static final double UNASKED = -1;

    final double[] numbers;
    final List<Blackboard> targets;
    /** In an agent's, it grows with every change to its own values or its targets. */
    long version = 1;

    private final Blackboard agent;
    private final String id;
    private int kind;
    private boolean taken;
    private boolean gone;
    private @Nullable Predicates predicates;
    private @Nullable FormulaCache cache;

    private Blackboard(@Nullable Blackboard agent, String id, int kind, double[] numbers) {
        this.agent = agent != null ? agent : this;
        this.id = id;
        this.kind = kind;
        this.numbers = numbers;
        targets = agent != null ? Collections.emptyList() : new ArrayList<>();
    }

    /** Returns one for working out what reads no input. */
    public static Blackboard empty() {
        return new Blackboard(null, "", -1, new double[0]);
    }

    /** Returns that of an agent with no profile, with every input at its default. */
    public static Blackboard ofAgent(CompiledDesign design) {
        return ofAgent(design, CompiledProfile.NONE);
    }

    public static Blackboard ofAgent(CompiledDesign design, CompiledProfile profile) {
        return new Blackboard(null, "", -1, profile.defaults().applyTo(design.defaults(false)));
    }

    /** Returns one for a target of this agent, with the defaults of its kind. It is not among the targets until it is added. */
    public Blackboard newTarget(CompiledDesign design, String targetId, String kindName) {
        int position = design.kind(kindName);
        Defaults ofKind = position < 0 ? Defaults.NONE : design.kinds()[position].defaults();
        Blackboard board = new Blackboard(this, targetId, position, ofKind.applyTo(design.defaults(true)));
        for (CompiledInput input : design.inputs()) {
            if (input.source() == CompiledInput.Source.TARGET_KIND
                    && !Names.key(kindName).isEmpty()) {
                int option = Names.indexOf(input.options(), kindName);
                board.numbers[input.slot()] = option < 0 ? Double.NaN : option;
            }
        }
        return board;
    }

    /** Takes a result of this agent's {@link #newTarget}. */
    public void add(Blackboard target) {
        targets.add(target);
        version++;
    }

    public void remove(Blackboard target) {
        targets.remove(target);
        version++;
    }

    /** Returns an agent's targets, in order. Only this class may change the list. */
    public List<Blackboard> targets() {
        return targets;
    }

    /** Returns a target's id. */
    public String id() {
        return id;
    }

    /** Returns the position of a target's kind, as {@link CompiledDesign#kind} gives it. */
    public int kind() {
        return kind;
    }

    /** Returns whether other agents have claimed every place in this target. */
    public boolean isTaken() {
        return taken;
    }

    public void setTaken(boolean byOthers) {
        taken = byOthers;
    }

    /** Returns whether the game has removed this target. The current goal's may stay in the list while its plan goes on. */
    public boolean isGone() {
        return gone;
    }

    public void markGone() {
        gone = true;
        agent.version++;
    }

    /** Returns how many slots it has. */
    public int size() {
        return numbers.length;
    }

    public double get(int slot) {
        return numbers[slot];
    }

    /** Returns a copy of an input's numbers. */
    public double[] get(CompiledInput input) {
        return Arrays.copyOfRange(numbers, input.slot(), input.slot() + input.width());
    }

    public void set(int slot, double number) {
        if (Double.doubleToRawLongBits(numbers[slot]) != Double.doubleToRawLongBits(number)) {
            numbers[slot] = number;
            agent.version++;
        }
    }

    public void set(CompiledInput input, double... components) {
        System.arraycopy(components, 0, numbers, input.slot(), input.width());
        agent.version++;
    }

    /** Takes the values and the kind of another of the same design, but not its targets. */
    public void copyValues(Blackboard from) {
        System.arraycopy(from.numbers, 0, numbers, 0, numbers.length);
        kind = from.kind;
        gone = from.gone;
        agent.version++;
    }

    public void clearTargets() {
        targets.clear();
        version++;
    }

    public void answerWith(Predicates source) {
        predicates = source;
    }

    /** Returns what answers its predicates, which in a game is the agent or the target that it belongs to. */
    public @Nullable Predicates owner() {
        return predicates;
    }

    /** Returns a predicate's value, which is computed at most once until its slot is {@link #UNASKED} again. */
    public double ask(CompiledInput predicate) {
        int slot = predicate.slot();
        if (numbers[slot] == UNASKED && predicates != null) {
            numbers[slot] = predicates.answer(predicate);
        }
        return numbers[slot];
    }

    FormulaCache cache() {
        if (cache == null) {
            cache = new FormulaCache();
        }
        return cache;
    }
}
