package dev.ponder.editor.live;

import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.SkippedKey;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A frame without its time and events, stored compactly. Two are equal if they hold the same pooled parts and numbers. */
record PackedFrame(
        FramePartPool.Part<Status> status,
        FramePartPool.Part<List<Frame.Step>> plan,
        PackedState state,
        List<PackedTarget> targets) {
    private static final long OBJECT_BYTES = 32;

    /** The small parts of a frame, which seldom change from one to the next. */
    record Status(
            String agent,
            @Nullable String profile,
            List<String> traits,
            @Nullable GoalTarget current,
            List<GoalTarget> cooling,
            List<SkippedKey> skippedKeys,
            @Nullable Integer step,
            List<String> during,
            List<Frame.Claim> claims,
            boolean forced) {
        private long bytes() {
            return 3 * OBJECT_BYTES
                    + (during.isEmpty() ? 0 : FramePartPool.sizeOf(during))
                    + claims.stream()
                            .mapToLong(claim -> OBJECT_BYTES
                                    + FramePartPool.sizeOf(claim.target())
                                    + FramePartPool.sizeOf(claim.agents()))
                            .sum()
                    + FramePartPool.sizeOf(agent, profile)
                    + FramePartPool.sizeOf(traits)
                    + sizeOf(current)
                    + skippedKeys.stream()
                            .mapToLong(key -> OBJECT_BYTES + FramePartPool.sizeOf(key.key()))
                            .sum()
                    + cooling.stream().mapToLong(Status::sizeOf).sum();
        }

        private static long sizeOf(@Nullable GoalTarget goal) {
            return goal == null ? 0 : OBJECT_BYTES + FramePartPool.sizeOf(goal.task(), goal.target());
        }
    }

    record PackedTarget(
            FramePartPool.Part<String> id,
            FramePartPool.Part<String> kind,
            PackedState state,
            FramePartPool.@Nullable Part<Value> taken,
            FramePartPool.@Nullable Part<Value> gone) {}

    static PackedFrame of(Frame frame, FramePartPool pool) {
        Situation situation = frame.situation();
        Status status = new Status(
                frame.agent(),
                situation.profile(),
                situation.traits(),
                situation.current(),
                situation.cooling(),
                situation.skippedKeys(),
                frame.step(),
                frame.during(),
                frame.claims(),
                frame.forced());
        return new PackedFrame(
                pool.share(status, Status::bytes),
                pool.share(frame.plan(), PackedFrame::sizeOf),
                PackedState.of(situation.state(), pool),
                situation.targets().stream()
                        .map(target -> new PackedTarget(
                                pool.share(target.id(), FramePartPool::sizeOf),
                                pool.share(target.kind(), FramePartPool::sizeOf),
                                PackedState.of(target.state(), pool),
                                target.taken() == null ? null : pool.share(target.taken(), PackedFrame::sizeOf),
                                target.gone() == null ? null : pool.share(target.gone(), PackedFrame::sizeOf)))
                        .collect(Collectors.toUnmodifiableList()));
    }

    Frame unpack(double time, List<Frame.Event> events) {
        Status now = status.value();
        List<TargetState> unpacked = targets.stream()
                .map(target -> new TargetState(
                        target.id.value(),
                        target.kind.value(),
                        target.state.unpack(),
                        target.taken == null ? null : target.taken.value(),
                        target.gone == null ? null : target.gone.value()))
                .toList();
        return new Frame(
                now.agent,
                time,
                new Situation(
                        now.profile, now.traits, state.unpack(), unpacked, now.current, now.cooling, now.skippedKeys),
                plan.value(),
                now.step,
                now.during,
                now.claims,
                now.forced,
                events);
    }

    /** Returns its size without the pooled parts. */
    long bytes() {
        long states = state.bytes()
                + targets.stream().mapToLong(it -> it.state.bytes()).sum();
        return (targets.isEmpty() ? 1 : 2 + targets.size()) * OBJECT_BYTES + states;
    }

    void release(FramePartPool pool) {
        pool.release(status);
        pool.release(plan);
        state.release(pool);
        for (PackedTarget target : targets) {
            pool.release(target.id);
            pool.release(target.kind);
            pool.release(target.taken);
            pool.release(target.gone);
            target.state.release(pool);
        }
    }

    /** Where the design has no use for {@code taken} or {@code gone}, it is the game's own key, and may hold anything. */
    private static long sizeOf(Value taken) {
        return taken instanceof Value.Vector vector
                ? OBJECT_BYTES * (2 + vector.components().size())
                : FramePartPool.sizeOf(taken.text());
    }

    private static long sizeOf(List<Frame.Step> plan) {
        ToLongFunction<Frame.Step> size = step ->
                OBJECT_BYTES + FramePartPool.sizeOf(step.task(), step.target()) + FramePartPool.sizeOf(step.within());
        return OBJECT_BYTES + plan.stream().mapToLong(size).sum();
    }
}
