package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputType;
import dev.ponder.design.Section;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.score.Facts;
import dev.ponder.score.Scene;
import dev.ponder.score.Scorer;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sound design with all its names looked up. It is immutable, and holds nothing of any game or agent. */
final class Blueprint {
    private final String source;
    private final Scorer scorer;
    private final List<Routine> routines;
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
        routines = IntStream.range(0, design.tasks().size())
                .mapToObj(i -> new Routine(i, design.tasks().get(i)))
                .toList();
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
    interface Origin {
        JsonText read() throws IOException;
    }

    static Blueprint read(String source, Origin origin) {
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

    Routine routine(int task) {
        return routines.get(task);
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

    private int[] predicateSlots(boolean ofTarget) {
        return predicates().stream()
                .filter(input -> input.belongsToTarget() == ofTarget)
                .mapToInt(scorer.layout()::slot)
                .toArray();
    }
}
