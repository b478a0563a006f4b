package dev.ponder.design;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a task needs and what it promises.
 *
 * @param during the file's {@code while}
 * @param helper null where the file leaves it to the default, which depends on how the task is used
 */
public record Contract(
        List<Condition> pre,
        List<Condition> during,
        List<Condition> post,
        List<Effect> effects,
        @Nullable Double timeout,
        boolean interruptible,
        @Nullable Boolean helper) {
    public static final Contract NONE = new Contract(List.of(), List.of(), List.of(), List.of(), null, true, null);

    public Contract {
        pre = List.copyOf(pre);
        during = List.copyOf(during);
        post = List.copyOf(post);
        effects = List.copyOf(effects);
    }

    public List<Condition> conditions() {
        return Stream.of(pre, during, post).flatMap(List::stream).toList();
    }

    public Contract withPre(List<Condition> pre) {
        return new Contract(pre, during, post, effects, timeout, interruptible, helper);
    }

    public Contract withDuring(List<Condition> during) {
        return new Contract(pre, during, post, effects, timeout, interruptible, helper);
    }

    public Contract withPost(List<Condition> post) {
        return new Contract(pre, during, post, effects, timeout, interruptible, helper);
    }

    public Contract withEffects(List<Effect> effects) {
        return new Contract(pre, during, post, effects, timeout, interruptible, helper);
    }

    public Contract withTimeout(@Nullable Double timeout) {
        return new Contract(pre, during, post, effects, timeout, interruptible, helper);
    }

    public Contract withInterruptible(boolean interruptible) {
        return new Contract(pre, during, post, effects, timeout, interruptible, helper);
    }

    public Contract withHelper(@Nullable Boolean helper) {
        return new Contract(pre, during, post, effects, timeout, interruptible, helper);
    }
}
