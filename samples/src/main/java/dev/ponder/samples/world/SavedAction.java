package dev.ponder.samples.world;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** An action with fields of its own. The world's {@link Memento} keeps those, so the brain's save needs only a number for it. */
final class SavedAction<C extends Actor> implements Action<C> {
    private final World<C> world;
    private Action<C> action;

    SavedAction(World<C> world, Action<C> action) {
        this.world = world;
        this.action = action;
    }

    @Override
    public void start(Run<C> run) {
        action.start(run);
    }

    @Override
    public Outcome step(Run<C> run) {
        return action.step(run);
    }

    @Override
    public void stop(Run<C> run, Outcome outcome) {
        action.stop(run, outcome);
    }

    @Override
    public void save(Run<C> run, DataOutput out) throws IOException {
        out.writeInt(world.savedActions.size());
        world.savedActions.add(action);
    }

    @Override
    public void resume(Run<C> run, DataInput in) throws IOException {
        action = world.savedActions.get(in.readInt());
    }
}
