package dev.ponder.editor.live;

import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.SkippedKey;
import dev.ponder.situation.TargetState;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a frame says apart from its time and its events, in little memory. */
record PackedFrame(
        FramePartPool.Part<Doing> doing,
        FramePartPool.Part<List<Frame.Step>> plan,
        PackedState state,
        List<PackedTarget> targets) {
    private static final long OBJECT_BYTES = 32;

    /** The small parts of a frame, which mostly stay as they are from one to the next. */
    record Doing(
            String agent,
            @Nullable String profile,
            @Nullable GoalTarget current,
            List<GoalTarget> cooling,
            List<SkippedKey> skippedKeys,
            @Nullable Integer step) {
        private long bytes() {
            return 3 * OBJECT_BYTES
                    + FramePartPool.weigh(agent)
                    + FramePartPool.weigh(profile)
                    + weigh(current)
                    + skippedKeys.stream()
                            .mapToLong(key -> OBJECT_BYTES + FramePartPool.weigh(key.key()))
                            .sum()
                    + cooling.stream().mapToLong(Doing::weigh).sum();
        }

        private static long weigh(@Nullable GoalTarget goalTarget) {
            return goalTarget == null
                    ? 0
                    : OBJECT_BYTES + FramePartPool.weigh(goalTarget.task()) + FramePartPool.weigh(goalTarget.target());
        }
    }

    record PackedTarget(FramePartPool.Part<String> id, FramePartPool.Part<String> kind, PackedState state) {
        private boolean isSameAs(PackedTarget other) {
            return id == other.id && kind == other.kind && state.isSameAs(other.state);
        }
    }

    static PackedFrame of(Frame frame, FramePartPool pool) {
        Situation situation = frame.situation();
        return new PackedFrame(
                pool.share(
                        new Doing(
                                frame.agent(),
                                situation.profile(),
                                situation.current(),
                                situation.cooling(),
                                situation.skippedKeys(),
                                frame.step()),
                        Doing::bytes),
                pool.share(frame.plan(), PackedFrame::weigh),
                PackedState.of(situation.state(), pool),
                situation.targets().stream()
                        .map(target -> new PackedTarget(
                                pool.share(target.id(), FramePartPool::weigh),
                                pool.share(target.kind(), FramePartPool::weigh),
                                PackedState.of(target.state(), pool)))
                        .collect(Collectors.toUnmodifiableList()));
    }

    Frame unpack(double time, List<Frame.Event> events) {
        Doing now = doing.value();
        List<TargetState> unpacked = targets.stream()
                .map(target -> new TargetState(target.id.value(), target.kind.value(), target.state.unpack()))
                .toList();
        return new Frame(
                now.agent,
                time,
                new Situation(now.profile, state.unpack(), unpacked, now.current, now.cooling, now.skippedKeys),
                plan.value(),
                now.step,
                events);
    }

    boolean isSameAs(PackedFrame other) {
        return doing == other.doing
                && plan == other.plan
                && state.isSameAs(other.state)
                && targets.size() == other.targets.size()
                && IntStream.range(0, targets.size())
                        .allMatch(i -> targets.get(i).isSameAs(other.targets.get(i)));
    }

    /** Returns what it weighs without its shared parts. */
    long bytes() {
        return (targets.isEmpty() ? 1 : 2) * OBJECT_BYTES
                + state.bytes()
                + targets.stream()
                        .mapToLong(target -> OBJECT_BYTES + target.state.bytes())
                        .sum();
    }

    void release(FramePartPool pool) {
        pool.release(doing);
        pool.release(plan);
        state.release(pool);
        for (PackedTarget target : targets) {
            pool.release(target.id);
            pool.release(target.kind);
            target.state.release(pool);
        }
    }

    private static long weigh(List<Frame.Step> plan) {
        return OBJECT_BYTES
                + plan.stream()
                        .mapToLong(step ->
                                OBJECT_BYTES + FramePartPool.weigh(step.task()) + FramePartPool.weigh(step.within()))
                        .sum();
    }
}
