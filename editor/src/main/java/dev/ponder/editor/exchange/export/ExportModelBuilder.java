package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Input;
import dev.ponder.design.Profile;
import dev.ponder.design.Trait;
import dev.ponder.editor.exchange.export.ExportModel.Enumeration;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.editor.exchange.export.ExportModel.GoalSet;
import dev.ponder.editor.exchange.export.ExportModel.ProfileChanges;
import dev.ponder.editor.exchange.export.ExportModel.Rule;
import dev.ponder.editor.exchange.export.ExportModel.StateDefaults;
import dev.ponder.editor.exchange.export.ExportModel.Symbol;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.SourceTerm;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.CompiledTrait;
import dev.ponder.program.Defaults;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the {@link ExportModel} from a compiled design, for any language. The design gives only names and notes. */
final class ExportModelBuilder {
    private final Scorer scorer;
    private final Design design;
    private final CompiledDesign compiled;
    private final Dialect dialect;
    private final List<Field> fields = new ArrayList<>();

    /** By {@link Names#key}. */
    private final Map<String, Symbol> kinds = new LinkedHashMap<>();

    /** In the order of the compiled design's kinds. */
    private final List<Symbol> compiledKinds;

    /** By position among the tasks, like the rules. */
    private final Map<Integer, Symbol> goals = new LinkedHashMap<>();

    private final Map<Integer, Rule> rules = new LinkedHashMap<>();

    /** Each with its position. */
    private final Map<Rule, Integer> overrides = new LinkedHashMap<>();

    private final CachedFormulas formulas;
    private final ScoreFunctions functions;

    ExportModelBuilder(Scorer scorer, Dialect dialect) {
        this.scorer = scorer;
        this.dialect = dialect;
        design = scorer.design();
        compiled = scorer.compiled();
        listFields();
        listKinds();
        compiledKinds = Stream.of(compiled.kinds())
                .map(kind -> requireNonNull(kinds.get(kind.name())))
                .toList();
        formulas = new CachedFormulas(dialect, fields, scorer.compilation().values(), compiledKinds);
        functions = new ScoreFunctions(dialect, formulas);
    }

    ExportModel build(String name) {
        // Muted goals keep their identifiers, so that muting one does not break the game's build.
        Identifiers goalNames = scope();
        Stream.of(compiled.tasks())
                .filter(CompiledTask::goal)
                .forEach(task -> goals.put(task.index(), symbol(goalNames, task.name(), "")));
        for (CompiledGoal goal : compiled.allGoals().goals()) {
            rules.put(goal.task(), rule(goal, scorer.catalog(), ""));
        }
        Identifiers profileNames = scope();
        List<ProfileChanges> profiles = Stream.of(compiled.profiles())
                .map(profile -> profile(profile, profileNames))
                .toList();
        Identifiers traitNames = scope();
        List<GoalSet> traits = IntStream.range(0, compiled.traits().length)
                .mapToObj(i -> trait(i, traitNames))
                .toList();
        return new ExportModel(
                new Symbol(name, dialect.member(scope(), name), design.note()),
                fields,
                enumerations(profiles, traits),
                formulas.all(),
                functions.all(),
                List.copyOf(rules.values()),
                List.copyOf(overrides.keySet()),
                profiles,
                traits,
                IntStream.range(0, compiledKinds.size())
                        .mapToObj(i -> defaults(compiledKinds.get(i), compiled.kinds()[i].defaults()))
                        .filter(kind -> !kind.fields().isEmpty())
                        .toList());
    }

    private List<Enumeration> enumerations(List<ProfileChanges> profiles, List<GoalSet> traits) {
        // Taken is last, so that the others have the same numbers in every design.
        List<String> statuses = Stream.of(
                        RowStatus.OK, RowStatus.LOW, RowStatus.COOLING, RowStatus.NO_TARGET, RowStatus.TAKEN)
                .filter(status -> status != RowStatus.TAKEN || dialect.has(Feature.CLAIMS))
                .map(RowStatus::word)
                .toList();
        List<Enumeration> all = new ArrayList<>(List.of(
                enumeration("Goal", goals.values()),
                enumeration(
                        "Profile",
                        profiles.stream()
                                .map(profile -> profile.goals().owner())
                                .toList()),
                enumeration("Kind", kinds.values()),
                enumeration("Status", symbols(statuses))));
        if (dialect.has(Feature.TRAITS)) {
            all.add(enumeration("Trait", traits.stream().map(GoalSet::owner).toList()));
        }
        return all;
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
        Stream.of(
                        design.inputs().stream().filter(Input::isTargetKind).flatMap(input -> input.options().stream()),
                        design.tasks().stream()
                                .flatMap(task -> task.settings().targets().stream())
                                .filter(kind -> !Names.same(kind, GoalSettings.ANY_KIND)),
                        scorer.catalog().kinds().stream())
                .flatMap(named -> named)
                .forEach(kind -> kinds.computeIfAbsent(Names.key(kind), key -> symbol(names, kind, "")));
        String unused = Stream.iterate("other", text -> "(" + text + ")")
                .filter(text -> !kinds.containsKey(text))
                .findFirst()
                .orElseThrow();
        kinds.put(unused, new Symbol(unused, other, "Any kind that the design does not name."));
    }

    /** Takes the catalog and the name of the profile that has the goal so; the name is empty for none. */
    private Rule rule(CompiledGoal goal, Catalog catalog, String profile) {
        return new Rule(
                goalAt(goal.task()),
                functions.ofGoal(design.tasks().get(goal.task()), SourceTerm.of(catalog, goal), profile),
                goal.weight(),
                goal.priority(),
                goal.minScore(),
                goal.momentum(),
                goal.claims(),
                goal.targeted() && goal.kinds().length == 0
                        ? null
                        : IntStream.of(goal.kinds())
                                .distinct()
                                .mapToObj(compiledKinds::get)
                                .toList());
    }

    private ProfileChanges profile(CompiledProfile profile, Identifiers names) {
        Profile written = design.profiles().get(profile.index());
        Symbol symbol = symbol(names, written.name(), written.note());
        Catalog catalog = scorer.check().profiles().get(profile.index()).catalog();
        Map<Symbol, Double> multipliers = new LinkedHashMap<>();
        Map<Symbol, Integer> changed = new LinkedHashMap<>();
        for (CompiledGoal goal : profile.changed()) {
            Rule rule = rule(goal, catalog, written.name());
            if (!rule.equals(rules.get(goal.task()))) {
                changed.put(rule.goal(), overrides.computeIfAbsent(rule, unused -> overrides.size()));
            }
            if (goal.multiplier() != 1) {
                multipliers.put(rule.goal(), goal.multiplier());
            }
        }
        int[] tasks = profile.tasks();
        return new ProfileChanges(
                new GoalSet(symbol, tasks == null ? null : goalsAt(tasks), multipliers),
                defaults(symbol, profile.defaults()),
                changed);
    }

    private GoalSet trait(int index, Identifiers names) {
        Trait written = design.traits().get(index);
        CompiledTrait trait = compiled.traits()[index];
        Map<Symbol, Double> multipliers = new LinkedHashMap<>();
        trait.multipliers().forEach((task, factor) -> multipliers.put(goalAt(task), factor));
        return new GoalSet(symbol(names, written.name(), written.note()), goalsAt(trait.tasks()), multipliers);
    }

    private StateDefaults defaults(Symbol owner, Defaults defaults) {
        List<Field> changed = new ArrayList<>();
        for (int i = 0; i < defaults.inputs().length; i++) {
            CompiledInput input = defaults.inputs()[i];
            if (input.source() != CompiledInput.Source.TARGET_KIND) {
                changed.add(fields.get(input.index()).withDefault(InputCompiler.decode(input, defaults.numbers()[i])));
            }
        }
        return new StateDefaults(owner, changed);
    }

    private Symbol goalAt(int task) {
        return requireNonNull(goals.get(task));
    }

    private List<Symbol> goalsAt(int[] tasks) {
        return IntStream.of(tasks).distinct().mapToObj(this::goalAt).toList();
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
