package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A task's conditions and effects, and the rules for timing it out, interrupting it and using it as a helper.
 *
 * @param invariants the file's {@code while}
 * @param helper null where the file leaves it to the default, which depends on how the task is used
 */
@Withers
public record TaskRules(
        List<Condition> pre,
        List<Condition> invariants,
        List<Condition> post,
        List<Effect> effects,
        @Nullable Double timeout,
        boolean interruptible,
        @Nullable Boolean helper)
        implements TaskRulesBuilder.With {
    public static final TaskRules NONE = new TaskRules(List.of(), List.of(), List.of(), List.of(), null, true, null);

    public TaskRules {
        pre = List.copyOf(pre);
        invariants = List.copyOf(invariants);
        post = List.copyOf(post);
        effects = List.copyOf(effects);
    }

    public List<Condition> conditions() {
        return Stream.of(pre, invariants, post).flatMap(List::stream).toList();
    }
}
