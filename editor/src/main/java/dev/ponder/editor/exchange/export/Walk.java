package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Appeal;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Profile;
import dev.ponder.design.Task;
import dev.ponder.editor.exchange.export.Listing.Cast;
import dev.ponder.editor.exchange.export.Listing.Enumeration;
import dev.ponder.editor.exchange.export.Listing.Field;
import dev.ponder.editor.exchange.export.Listing.Routine;
import dev.ponder.editor.exchange.export.Listing.Rule;
import dev.ponder.editor.exchange.export.Listing.Symbol;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Status;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The one walk over a design, which every language shares. */
final class Walk {
    private final Scorer scorer;
    private final Design design;
    private final Dialect dialect;
    /** This and the other maps are keyed by {@link Names#key}. */
    private final Map<String, Field> fields = new LinkedHashMap<>();

    private final Map<String, Symbol> kinds = new LinkedHashMap<>();
    private final Map<String, Symbol> goals = new LinkedHashMap<>();
    private final Map<String, String> shared = new HashMap<>();
    private final List<Routine> routines = new ArrayList<>();
    private final Identifiers routineNames;

    Walk(Scorer scorer, Dialect dialect) {
        this.scorer = scorer;
        this.dialect = dialect;
        design = scorer.design();
        routineNames = scope();
    }

    Listing listing(String name) {
        listFields();
        listKinds();
        // Muted goals keep their identifiers, so that muting one does not break the game's build.
        Identifiers goalNames = scope();
        design.tasks().stream()
                .filter(Task::isGoal)
                .forEach(task -> goals.put(Names.key(task.name()), symbol(goalNames, task.name(), "")));
        List<Rule> rules = goalsOf(Scorer.NO_PROFILE).stream().map(this::rule).toList();
        Identifiers profileNames = scope();
        List<Cast> casts = IntStream.range(0, design.profiles().size())
                .mapToObj(i -> cast(i, profileNames))
                .toList();
        return new Listing(
                new Symbol(name, dialect.member(scope(), name), design.note()),
                List.copyOf(fields.values()),
                List.of(
                        enumeration("Goal", goals.values()),
                        enumeration("Profile", casts.stream().map(Cast::profile).toList()),
                        enumeration("Kind", kinds.values()),
                        enumeration(
                                "Status",
                                symbols(Stream.of(Status.OK, Status.LOW, Status.COOLING, Status.NO_TARGET)
                                        .map(Status::word)
                                        .toList()))),
                routines,
                rules,
                casts);
    }

    private void listFields() {
        Identifiers own = scope();
        Identifiers ofTarget = scope();
        Identifiers types = scope();
        for (Input input : design.inputs()) {
            Enumeration options = input.type() == InputType.CHOICE && !input.isTargetKind()
                    ? new Enumeration(symbol(types, input.name(), ""), symbols(input.options()))
                    : null;
            fields.put(
                    Names.key(input.name()),
                    new Field(
                            input,
                            dialect.member(input.belongsToTarget() ? ofTarget : own, input.stateName()),
                            options));
        }
    }

    /** The options of {@code target.kind} come first, so that a kind's number is its position in a table. */
    private void listKinds() {
        Identifiers names = scope();
        String other = names.claim("Other", true);
        Stream.concat(
                        design.inputs().stream().filter(Input::isTargetKind).flatMap(input -> input.options().stream()),
                        design.tasks().stream()
                                .flatMap(task -> task.appeal().targets().stream())
                                .filter(kind -> !Names.same(kind, Appeal.ANY_KIND)))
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
        Task task = design.tasks().get(goal.task());
        return new Rule(
                find(goals, scorer.name(goal)),
                routine("goal", task, requireNonNull(task.score())),
                task.appeal(),
                task.appeal().takesAnyKind()
                        ? null
                        : task.appeal().targets().stream()
                                .map(kind -> find(kinds, kind))
                                .distinct()
                                .toList());
    }

    private Cast cast(int index, Identifiers names) {
        Profile profile = design.profiles().get(index);
        Map<Symbol, Double> multipliers = new LinkedHashMap<>();
        goalsOf(index).stream()
                .filter(goal -> profile.tasks() != null || goal.multiplier() != 1)
                .forEach(goal -> multipliers.put(find(goals, scorer.name(goal)), goal.multiplier()));
        return new Cast(symbol(names, profile.name(), profile.note()), multipliers, profile.tasks() == null);
    }

    /** Writes a function after those that it calls, and returns its identifier. */
    private String routine(String role, Named entry, Member root) {
        String body = root instanceof Group group
                ? statements(group, 1) + dialect.result(dialect.scoreOf(variable(1)))
                : dialect.result(expression(root));
        String identifier = dialect.member(routineNames, role + " " + Identifiers.capitalised(entry.label()));
        routines.add(new Routine(new Symbol(entry.label(), identifier, entry.note()), body));
        return identifier;
    }

    private String statements(Group group, int depth) {
        List<Member> members = group.members().stream()
                .filter(member -> !scorer.catalog().isLeftOut(member))
                .toList();
        StringBuilder code = new StringBuilder(
                dialect.newGroup(variable(depth), dialect.constant("Combine", group.combiner()), members.size()));
        for (Member member : members) {
            String weight = group.combiner().usesWeights() && member.weight() != 1
                    ? ", " + dialect.number(member.weight())
                    : "";
            code.append(dialect.comment(member.label()))
                    .append(dialect.comment(member.note()))
                    .append(
                            member instanceof Group inner
                                    ? dialect.block(statements(inner, depth + 1)
                                            + dialect.add(
                                                    variable(depth), dialect.scoreOf(variable(depth + 1)) + weight))
                                    : dialect.add(variable(depth), expression(member) + weight));
        }
        return code.toString();
    }

    /** Returns the score of a consideration or of a use, whose shared entry is written when it is first met. */
    private String expression(Member member) {
        if (member instanceof Consideration consideration) {
            return new Formula(dialect, name -> find(fields, name), consideration).code();
        }
        String key = Names.key(member.name());
        if (!shared.containsKey(key)) {
            Member entry = requireNonNull(scorer.catalog().shared(member.name()));
            shared.put(key, routine("shared", entry, entry));
        }
        return dialect.routine(find(shared, key)) + "(self, target)";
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

    private static <T> T find(Map<String, T> entries, String name) {
        return requireNonNull(entries.get(Names.key(name)));
    }
}
