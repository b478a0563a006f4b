package dev.ponder.colony;

import com.badlogic.gdx.math.Vector2;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The game's own state of a worker. Its AI's is in the brain. */
final class Worker {
    private static final float SPEED = 12;

    final Vector2 position = new Vector2();
    double tiredness;
    int wood;

    /** Walks for one frame, and returns whether it is there. */
    boolean walkTo(Vector2 place, double seconds) {
        position.add(place.cpy().sub(position).limit(SPEED * (float) seconds));
        return position.dst(place) < 0.5f;
    }

    void save(DataOutput out) throws IOException {
        out.writeFloat(position.x);
        out.writeFloat(position.y);
        out.writeDouble(tiredness);
        out.writeInt(wood);
    }

    void load(DataInput in) throws IOException {
        position.set(in.readFloat(), in.readFloat());
        tiredness = in.readDouble();
        wood = in.readInt();
    }
}
