package dev.ponder.editor.explain;

import dev.ponder.compile.Compilation;
import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputExpressionCheck;
import dev.ponder.design.Section;
import dev.ponder.design.TargetKind;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.Syntax;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The editor's entry to the engine: a compiled design beside its source, which ranks situations. It is immutable, so threads
 * can share one. A design with errors compiles too: its broken goals never win, and the others rank as usual.
 */
public final class Scorer {
    /** The profile index of an agent with no profile. */
    public static final int NO_PROFILE = -1;

    private final Compilation compilation;
    private final Map<List<Object>, AgentProfile> profiles = new ConcurrentHashMap<>();

    public Scorer(Design design) {
        this(Compilation.of(design));
    }

    private Scorer(Compilation compilation) {
        this.compilation = compilation;
    }

    /** Returns the scorer of an edit of its design, at the cost of what the edit touches where that can be told. */
    public Scorer edited(Design design) {
        return new Scorer(compilation.edited(design));
    }

    /** Returns whether it came from another by edits that left all but the numbers of goals as they were. */
    public boolean isTunedFrom(Scorer other) {
        return compiled().tasks() == other.compiled().tasks();
    }

    /** Returns one for a formula that is not in the design. The engine tells apart only the kinds of target that a design names. */
    public Scorer knowingKindsOf(TypedFormula formula) {
        List<TargetKind> missing = formula.kinds().stream()
                .map(Syntax.Option::name)
                .filter(kind -> Names.indexOf(catalog().kinds(), kind) < 0)
                .map(TargetKind::new)
                .toList();
        return missing.isEmpty()
                ? this
                : new Scorer(design().withKinds(Stream.concat(design().kinds().stream(), missing.stream())
                        .toList()));
    }

    public Compilation compilation() {
        return compilation;
    }

    public Design design() {
        return compilation.design();
    }

    public Catalog catalog() {
        return compilation.catalog();
    }

    /** Returns the catalog of the design as a profile has it, with its overrides applied. */
    public Catalog catalog(AgentProfile profile) {
        int position = profile.source().index();
        return position == NO_PROFILE
                ? catalog()
                : check().profiles().get(position).catalog();
    }

    public DesignCheck check() {
        return compilation.check();
    }

    public CompiledDesign compiled() {
        return compilation.compiled();
    }

    /** Of two inputs with one name, it returns the first. */
    public CompiledInput input(Input input) {
        return compiled().inputs()[catalog().indexOf(Section.INPUT, input.name())];
    }

    /** Compiles an expression in which {@link InputExpressionCheck} finds no mistake. */
    public Expression expression(InputExpression expression) {
        return compilation.expression(expression);
    }

    /** Takes a position among the profiles, or {@link #NO_PROFILE}. */
    public AgentProfile profile(int position) {
        return profile(position, new BitSet());
    }

    /** Returns the goals of a situation's profile and traits. Those that the design lacks are skipped. */
    public AgentProfile profile(Situation situation) {
        BitSet traits = new BitSet();
        catalog().traitsOf(situation).stream()
                .mapToInt(compiled()::trait)
                .filter(trait -> trait >= 0)
                .forEach(traits::set);
        return profile(catalog().profileOf(situation), traits);
    }

    /** Takes the positions of the traits too. */
    public AgentProfile profile(int position, BitSet traits) {
        CompiledProfile profile =
                position == NO_PROFILE ? CompiledProfile.NONE : compiled().profiles()[position];
        return profiles.computeIfAbsent(
                List.of(position, traits.clone()), unused -> compiled().resolve(profile, traits));
    }

    /** Returns the value of any input, a derived one included, for a target or for none. */
    public Value value(Input input, Blackboard own, @Nullable Blackboard target) {
        CompiledInput declared = input(input);
        Expression value = compilation.values().get(declared.index());
        double[] numbers = new double[declared.width()];
        Arrays.setAll(numbers, axis -> ExpressionEvaluator.component(value, axis, own, target, target));
        return InputCompiler.decode(declared, numbers);
    }

    public String name(CompiledGoal goal) {
        return compiled().tasks()[goal.task()].name();
    }

    /** Returns the goal and target of a candidate, or null if it is empty. */
    public @Nullable GoalTarget goalTarget(Candidate candidate) {
        Blackboard target = candidate.target();
        return candidate.isEmpty() ? null : new GoalTarget(name(candidate.goal()), target == null ? null : target.id());
    }

    public Ranking rank(Situation situation) {
        return rank(ScoringContexts.of(this, situation));
    }

    /** The rows explain themselves from the context's blackboards, which must not change afterwards. */
    public Ranking rank(ScoringContext context) {
        List<Blackboard> targets = context.targets();
        List<RankingRow> rows = new ArrayList<>(context.profile().goals().length);
        for (CompiledGoal goal : context.profile().goals()) {
            int before = rows.size();
            for (int i = 0; goal.targeted() && goal.score() != null && i < targets.size(); i++) {
                if (context.hasRow(goal, targets.get(i))) {
                    rows.add(new RankingRow(this, goal, context, targets.get(i), i));
                }
            }
            if (rows.size() == before) {
                rows.add(new RankingRow(this, goal, context, null, 0));
            }
        }
        return new Ranking(RowSort.sorted(rows));
    }
}
