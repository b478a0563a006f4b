package dev.ponder.editor.exchange.export;

import dev.ponder.design.GoalSettings;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledInput.Source;
import dev.ponder.program.CompiledMember;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.Term;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what a design uses that exported code leaves out. */
public final class Omissions {
    private static final int MAX_LISTED = 6;
    private static final Set<Source> FROM_TIMERS = EnumSet.of(Source.GOAL, Source.GOAL_TIME, Source.TIME_SINCE);

    private final Scorer scorer;
    private final List<String> warnings = new ArrayList<>();
    private final IdentityHashMap<Term, Boolean> readsTimers = new IdentityHashMap<>();

    private Omissions(Scorer scorer) {
        this.scorer = scorer;
    }

    /** Returns one warning for each sort of thing that is left out. */
    public static List<String> of(Scorer scorer) {
        Omissions found = new Omissions(scorer);
        found.warn("conditions and plans are not exported: NAMES can win with no plan", found.goals(found::isPlanned));
        found.warn(
                "timers are not exported: your game must keep the cooldown or retry of NAMES, and pass in \"cooling\"",
                found.goals(goal -> goal.cooldown() > 0 || goal.retry() != GoalSettings.DEFAULT.retry()));
        found.warn(
                "timers are not exported: your game must set the agent.* inputs for NAMES",
                found.goals(goal -> goal.score() != null && found.readsTimers(goal.score())));
        found.warn(
                "variety is not exported: the best goal always wins for NAMES",
                Stream.of(scorer.compiled().profiles())
                        .filter(profile -> profile.variety() > 0)
                        .map(CompiledProfile::name)
                        .toList());
        found.warn(
                "granting claims is not exported: your game must mark the targets of NAMES as \"taken\"",
                found.goals(CompiledGoal::claims));
        return List.copyOf(found.warnings);
    }

    /** Returns the names of the unmuted goals that pass, as they are written or as any profile has them. */
    private List<String> goals(Predicate<CompiledGoal> test) {
        CompiledDesign design = scorer.compiled();
        return Stream.concat(
                        Stream.of(design.allGoals().goals()),
                        Stream.of(design.profiles()).flatMap(profile -> Stream.of(profile.changed())))
                .filter(test)
                .sorted(Comparator.comparingInt(CompiledGoal::task))
                .map(scorer::name)
                .distinct()
                .toList();
    }

    private boolean isPlanned(CompiledGoal goal) {
        Task task = scorer.design().tasks().get(goal.task());
        return !task.rules().conditions().isEmpty()
                || !task.body().subtasks().isEmpty()
                || task.body().costFormula() != null;
    }

    private boolean readsTimers(Term term) {
        Boolean reads = readsTimers.get(term);
        if (reads == null) {
            reads = term instanceof Term.Leaf leaf
                    ? Stream.of(leaf.value().reads()).map(CompiledInput::source).anyMatch(FROM_TIMERS::contains)
                    : Stream.of(((Term.Branch) term).members())
                            .map(CompiledMember::term)
                            .anyMatch(this::readsTimers);
            readsTimers.put(term, reads);
        }
        return reads;
    }

    private void warn(String message, List<String> names) {
        List<String> listed = new ArrayList<>(names.stream().map(Names::quoted).toList());
        if (listed.size() > MAX_LISTED + 1) {
            listed.subList(MAX_LISTED, listed.size()).clear();
            listed.add(names.size() - MAX_LISTED + " more");
        }
        if (!listed.isEmpty()) {
            warnings.add(message.replace("NAMES", Names.listed(listed)));
        }
    }
}
