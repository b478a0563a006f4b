package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Profile;
import dev.ponder.editor.exchange.export.ExportModel.Enumeration;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.ProfileWeights;
import dev.ponder.editor.exchange.export.ExportModel.Rule;
import dev.ponder.editor.exchange.export.ExportModel.ScoreFunction;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.SourceTerm;
import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import dev.ponder.program.Term;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the {@link ExportModel} from a compiled design, for any language. The design gives only names and notes. */
final class ExportModelBuilder {
    private final Scorer scorer;
    private final Design design;
    private final Dialect dialect;
    private final List<Field> fields = new ArrayList<>();

    /** By {@link Names#key}. */
    private final Map<String, Symbol> kinds = new LinkedHashMap<>();

    /** By position among the tasks. */
    private final Map<Integer, Symbol> goals = new LinkedHashMap<>();

    private final IdentityHashMap<Term, String> shared = new IdentityHashMap<>();
    private final List<ScoreFunction> functions = new ArrayList<>();
    private final Identifiers functionNames;

    ExportModelBuilder(Scorer scorer, Dialect dialect) {
        this.scorer = scorer;
        this.dialect = dialect;
        design = scorer.design();
        functionNames = scope();
    }

    ExportModel build(String name) {
        listFields();
        listKinds();
        // Muted goals keep their identifiers, so that muting one does not break the game's build.
        Identifiers goalNames = scope();
        Stream.of(scorer.compiled().tasks())
                .filter(CompiledTask::goal)
                .forEach(task -> goals.put(task.index(), symbol(goalNames, task.name(), "")));
        List<Rule> rules = goalsOf(Scorer.NO_PROFILE).stream().map(this::rule).toList();
        Identifiers profileNames = scope();
        List<ProfileWeights> profiles = IntStream.range(0, design.profiles().size())
                .mapToObj(i -> profile(i, profileNames))
                .toList();
        return new ExportModel(
                new Symbol(name, dialect.member(scope(), name), design.note()),
                fields,
                List.of(
                        enumeration("Goal", goals.values()),
                        enumeration(
                                "Profile",
                                profiles.stream().map(ProfileWeights::profile).toList()),
                        enumeration("Kind", kinds.values()),
                        enumeration(
                                "Status",
                                symbols(Stream.of(RowStatus.OK, RowStatus.LOW, RowStatus.COOLING, RowStatus.NO_TARGET)
                                        .map(RowStatus::word)
                                        .toList()))),
                functions,
                rules,
                profiles);
    }

    private void listFields() {
        Identifiers own = scope();
        Identifiers ofTarget = scope();
        Identifiers types = scope();
        for (Input input : design.inputs()) {
            Enumeration options = input.type() == InputType.CHOICE && !input.isTargetKind()
                    ? new Enumeration(symbol(types, input.name(), ""), symbols(input.options()))
                    : null;
            fields.add(new Field(
                    input, dialect.member(input.belongsToTarget() ? ofTarget : own, input.stateName()), options));
        }
    }

    /** The options of {@code target.kind} come first, so that a kind's number is its position in a table. */
    private void listKinds() {
        Identifiers names = scope();
        String other = names.claim("Other", true);
        Stream.concat(
                        design.inputs().stream().filter(Input::isTargetKind).flatMap(input -> input.options().stream()),
                        design.tasks().stream()
                                .flatMap(task -> task.settings().targets().stream())
                                .filter(kind -> !Names.same(kind, GoalSettings.ANY_KIND)))
                .forEach(kind -> kinds.computeIfAbsent(Names.key(kind), key -> symbol(names, kind, "")));
        String unused = Stream.iterate("other", text -> "(" + text + ")")
                .filter(text -> !kinds.containsKey(text))
                .findFirst()
                .orElseThrow();
        kinds.put(unused, new Symbol(unused, other, "Any kind that the design does not name."));
    }

    private List<CompiledGoal> goalsOf(int profile) {
        return List.of(scorer.profile(profile).goals());
    }

    private Rule rule(CompiledGoal goal) {
        return new Rule(
                symbolOf(goal),
                function("goal", design.tasks().get(goal.task()), SourceTerm.of(scorer.catalog(), goal)),
                goal,
                goal.targeted() && goal.kinds().length == 0
                        ? null
                        : IntStream.of(goal.kinds())
                                .distinct()
                                .mapToObj(kind -> requireNonNull(kinds.get(
                                        scorer.compiled().kinds()[kind].name())))
                                .toList());
    }

    private Symbol symbolOf(CompiledGoal goal) {
        return requireNonNull(goals.get(goal.task()));
    }

    private ProfileWeights profile(int index, Identifiers names) {
        Profile profile = design.profiles().get(index);
        Map<Symbol, Double> multipliers = new LinkedHashMap<>();
        goalsOf(index).stream()
                .filter(goal -> profile.tasks() != null || goal.multiplier() != 1)
                .forEach(goal -> multipliers.put(symbolOf(goal), goal.multiplier()));
        return new ProfileWeights(symbol(names, profile.name(), profile.note()), multipliers, profile.tasks() == null);
    }

    /** Writes a function after those that it calls, and returns its identifier. */
    private String function(String role, Named entry, SourceTerm root) {
        String body = root.term() instanceof Term.Branch
                ? statements(root, 1) + dialect.result(dialect.scoreOf(variable(1)))
                : dialect.result(expression(root));
        String identifier = dialect.member(functionNames, role + " " + Identifiers.capitalised(entry.label()));
        functions.add(new ScoreFunction(new Symbol(entry.label(), identifier, entry.note()), body));
        return identifier;
    }

    private String statements(SourceTerm group, int depth) {
        Combiner combiner = ((Term.Branch) group.term()).combiner();
        List<SourceTerm> members = group.members();
        StringBuilder code = new StringBuilder(
                dialect.newGroup(variable(depth), dialect.constant("Combine", combiner), members.size()));
        for (SourceTerm member : members) {
            Member written = member.written();
            String weight =
                    combiner.usesWeights() && written.weight() != 1 ? ", " + dialect.number(written.weight()) : "";
            code.append(dialect.comment(written.label()))
                    .append(dialect.comment(written.note()))
                    .append(
                            written instanceof Group
                                    ? dialect.block(statements(member, depth + 1)
                                            + dialect.add(
                                                    variable(depth), dialect.scoreOf(variable(depth + 1)) + weight))
                                    : dialect.add(variable(depth), expression(member) + weight));
        }
        return code.toString();
    }

    /** Returns the score of a consideration or of a use, whose shared entry is written when it is first met. */
    private String expression(SourceTerm member) {
        if (member.written() instanceof Consideration) {
            return new ConsiderationCode(dialect, fields).of((Term.Leaf) member.term());
        }
        String identifier = shared.get(member.term());
        if (identifier == null) {
            SourceTerm entry = member.definition();
            identifier = function("shared", entry.written(), entry);
            shared.put(member.term(), identifier);
        }
        return dialect.function(identifier) + "(self, target)";
    }

    private static String variable(int depth) {
        return depth == 1 ? "group" : "group" + depth;
    }

    private Identifiers scope() {
        return new Identifiers(dialect::isReserved);
    }

    private List<Symbol> symbols(List<String> names) {
        Identifiers scope = scope();
        return names.stream().map(name -> symbol(scope, name, "")).toList();
    }

    private static Symbol symbol(Identifiers scope, String name, String note) {
        return new Symbol(name, scope.claim(name, true), note);
    }

    private static Enumeration enumeration(String type, Collection<Symbol> members) {
        return new Enumeration(new Symbol(type, type, ""), List.copyOf(members));
    }
}
