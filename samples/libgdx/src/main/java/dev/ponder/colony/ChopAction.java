package dev.ponder.colony;

import com.badlogic.gdx.math.Vector2;
import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Walks to a tree and cuts a log from it. It has a field, so it saves that. */
final class ChopAction implements Action<Worker> {
    private static final int STROKES = 40;

    private int strokes;

    @Override
    public Outcome step(Run<Worker> run) {
        if (!run.self().walkTo(run.target(Vector2.class), run.dt()) || ++strokes < STROKES) {
            return Outcome.RUNNING;
        }
        run.self().wood++;
        run.self().tiredness += 15;
        return Outcome.SUCCESS;
    }

    @Override
    public void save(Run<Worker> run, DataOutput out) throws IOException {
        out.writeInt(strokes);
    }

    @Override
    public void resume(Run<Worker> run, DataInput in) throws IOException {
        strokes = in.readInt();
    }
}
