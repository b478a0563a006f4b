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
    /** Works out the inputs that the game is asked for: predicates and sensors. */
    @FunctionalInterface
    public interface Answers {
        double answer(int slot);
    }

    /** What such an input's slot holds until it has been asked. It is an ordinary number, so that one comparison tells. */
    public static final double UNASKED = -0x1.A5C3p1023;

    final double[] numbers;
    final List<Blackboard> targets;
    /** In an agent's, it grows with every change to its own values or its targets. */
    long version = 1;

    /** In an agent's: whether any of its inputs or its targets' may be {@link #UNASKED}. */
    boolean asks;

    /** In an agent's: whether a score is being bounded, so that nothing may be asked, and whether the value in hand needed that. */
    boolean bounding;

    boolean missed;

    /** In an agent's: how many considerations have been taken at their best for want of an answer. */
    int guesses;

    private Blackboard agent;
    private String id;
    private int kind;
    private boolean taken;
    private boolean gone;
    private @Nullable Answers answers;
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

    /** Returns one for a target of this agent, with the kind and the values of another target. */
    public Blackboard newTarget(String targetId, Blackboard like) {
        return new Blackboard(this, targetId, like.kind, like.numbers.clone());
    }

    /** Reuses a target's for another target, of that agent. */
    public void reassign(Blackboard newAgent, String targetId) {
        agent = newAgent;
        id = targetId;
        taken = false;
        if (cache != null) {
            cache.clear();
        }
    }

    /** Takes a result of this agent's {@link #newTarget}. */
    public void add(Blackboard target) {
        add(targets.size(), target);
    }

    public void add(int position, Blackboard target) {
        targets.add(position, target);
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

    public void setGone(boolean removed) {
        gone = removed;
        agent.version++;
    }

    /** Returns how many slots it has. */
    public int size() {
        return numbers.length;
    }

    public long version() {
        return version;
    }

    /** Returns a slot's number. One that is {@link #UNASKED} is asked for, and then kept until it is that again. */
    public double get(int slot) {
        double number = numbers[slot];
        return number == UNASKED ? ask(slot) : number;
    }

    /** Returns a slot's number without asking for it. */
    public double peek(int slot) {
        return numbers[slot];
    }

    /** Returns a copy of an input's numbers. */
    public double[] get(CompiledInput input) {
        double[] components = new double[input.width()];
        Arrays.setAll(components, axis -> get(input.slot() + axis));
        return components;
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

    /** Keeps only that many targets. */
    public void truncateTargets(int count) {
        while (targets.size() > count) {
            targets.remove(targets.size() - 1);
        }
        version++;
    }

    public void answerWith(Answers source) {
        answers = source;
    }

    /** Says of an agent's whether the game has predicates or sensors, so that scoring takes care to ask for few. */
    public void setAsks(boolean any) {
        asks = any;
    }

    /** Returns what answers for it, which in a game is the agent or the target that it belongs to. */
    public @Nullable Answers owner() {
        return answers;
    }

    private double ask(int slot) {
        if (agent.bounding) {
            agent.missed = true;
            return Double.NaN;
        }
        if (answers != null) {
            numbers[slot] = answers.answer(slot);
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
