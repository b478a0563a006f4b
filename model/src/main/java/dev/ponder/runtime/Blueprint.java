package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.former.plan.Operator;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import dev.ponder.program.InputType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sound design with all its names looked up. It is immutable, and holds nothing of any game or agent. */
final class Blueprint {
    private final String source;
    private final Scorer scorer;
    private final Planner planner;
    private final @Nullable Routine[] routines;
    private final @Nullable Premises[] premises;
    private final Map<String, Args> argsByJson = new HashMap<>();
    private final AgentInputs agentInputs;
    private final List<String> warnings;
    private final int[] ownPredicates;
    private final int[] targetPredicates;

    private Blueprint(String source, Design design) {
        this.source = source;
        scorer = new Scorer(design);
        if (!scorer.check().errors().isEmpty()) {
            throw new DesignException(
                    source,
                    scorer.check().errors().stream()
                            .map(error -> error.describe(design))
                            .toList());
        }
        planner = new Planner(scorer);
        routines = new Routine[design.tasks().size()];
        premises = new Premises[routines.length];
        for (int i = 0; i < routines.length; i++) {
            Task task = compile(planner.operator(i)).task();
            premises[i] = task.isGoal() ? new Premises(planner, i) : null;
            argsByJson.computeIfAbsent(task.method().args(), Args::new);
            task.method().calls().forEach(call -> argsByJson.computeIfAbsent(call.args(), Args::new));
        }
        agentInputs = new AgentInputs(scorer);
        warnings = Stream.concat(
                        scorer.check().problems().stream().map(warning -> warning.describe(design)),
                        agentInputs.warnings().stream())
                .toList();
        ownPredicates = predicateSlots(false);
        targetPredicates = predicateSlots(true);
    }

    /** Where a design's text comes from. */
    @FunctionalInterface
    private interface Origin {
        JsonText read() throws IOException;
    }

    static Blueprint load(Path file) {
        return read(file.toString(), () -> JsonText.read(file));
    }

    static Blueprint load(String name, @Nullable InputStream in) {
        if (in == null) {
            throw new DesignException(name, List.of("there is no such resource"));
        }
        return read(name, () -> {
            try (in) {
                return JsonText.read(name, in);
            }
        });
    }

    static Blueprint of(Design design) {
        return new Blueprint("the design", design);
    }

    static Blueprint parse(String json) {
        return read("the design", () -> new JsonText("the design", json));
    }

    private static Blueprint read(String source, Origin origin) {
        try {
            return new Blueprint(source, DesignJson.read(origin.read().value()));
        } catch (UnreadableException e) {
            throw new DesignException(requireNonNull(e.getMessage()), e.getCause());
        } catch (IOException e) {
            throw new DesignException(source + ": " + UnreadableException.reason(e), e);
        }
    }

    String source() {
        return source;
    }

    Scorer scorer() {
        return scorer;
    }

    Design design() {
        return scorer.design();
    }

    Planner planner() {
        return planner;
    }

    Routine routine(int task) {
        return requireNonNull(routines[task]);
    }

    @Nullable
    Routine routine(String name) {
        int index = scorer.catalog().indexOf(Section.TASK, name);
        return index < 0 ? null : routines[index];
    }

    Premises premises(Routine goal) {
        return requireNonNull(premises[goal.index()]);
    }

    /** Returns the args that a task or a step of this design has as that JSON text. */
    Args args(String json) {
        return requireNonNull(argsByJson.get(json));
    }

    /** Returns the goals of a profile, or all of them for null. */
    List<Goal> goals(@Nullable String profile) {
        return scorer.goalsIn(new Scene(scorer.layout().newFacts(), profile(profile), Scene.Cooling.NONE));
    }

    AgentInputs agentInputs() {
        return agentInputs;
    }

    List<String> warnings() {
        return warnings;
    }

    List<Input> predicates() {
        return design().inputs().stream()
                .filter(input -> input.type() == InputType.PREDICATE)
                .toList();
    }

    /** Returns the profile's position, or {@link Scene#NONE} for no profile. */
    int profile(@Nullable String name) {
        int index = name == null ? Scene.NONE : scorer.catalog().indexOf(Section.PROFILE, name);
        if (name != null && index < 0) {
            throw misfit(scorer.catalog().unknown(Section.PROFILE, name));
        }
        return index;
    }

    /** Makes the predicates of a character or a target be computed again when they are next asked. */
    void forgetAnswers(Facts facts, boolean ofTarget) {
        for (int slot : ofTarget ? targetPredicates : ownPredicates) {
            facts.set(slot, Facts.UNASKED);
        }
    }

    DesignException misfit(String error) {
        return new DesignException(source, List.of(error));
    }

    private Routine compile(Operator operator) {
        Routine routine = routines[operator.index()];
        if (routine == null) {
            routine = new Routine(
                    operator, operator.children().stream().map(this::compile).toList());
            routines[operator.index()] = routine;
        }
        return routine;
    }

    private int[] predicateSlots(boolean ofTarget) {
        return predicates().stream()
                .filter(input -> input.belongsToTarget() == ofTarget)
                .mapToInt(scorer.layout()::slot)
                .toArray();
    }
}
