package dev.ponder.colony;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Resolver;
import dev.ponder.runtime.Run;
import dev.ponder.runtime.Scheduler;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fifty workers cut logs from the trees that they share, and carry them home. Make it once libGDX has started. */
public final class Colony extends ApplicationAdapter implements Resolver<Worker> {
    private static final int WORKERS = 50;
    private static final int TREES = 120;
    private static final double FRAME_SECONDS = 1 / 60.0;
    private static final Vector2 HOME = new Vector2();

    final Brain<Worker> brain =
            Brain.load("workers", Gdx.files.internal("workers.ponder.json").read());
    int logs;

    private final Handle<Double> tiredness = brain.number("tiredness");
    private final Handle<Double> wood = brain.number("wood");
    private final Scheduler scheduler = Scheduler.byWork(brain, 5_000, 1).idleFirst();
    private final Map<String, Worker> workers = new LinkedHashMap<>();
    private final Map<String, Vector2> trees = new LinkedHashMap<>();

    @Override
    public void create() {
        brain.actionPerRun("Chop", ChopAction::new)
                .action("Deliver", this::deliver)
                .action("Sleep", run -> (run.self().tiredness -= 30 * run.dt()) > 0 ? Outcome.RUNNING : Outcome.SUCCESS)
                .action("Loaf", run -> run.elapsed() < 1 ? Outcome.RUNNING : Outcome.SUCCESS)
                .sensor("target.distance", Vector2.class, 1, (worker, tree) -> worker.position.dst(tree));
        RandomXS128 random = new RandomXS128(1);
        for (int i = 0; i < TREES; i++) {
            trees.put("tree-" + i, new Vector2(random.nextFloat(), random.nextFloat()).scl(40));
        }
        for (int i = 0; i < WORKERS; i++) {
            workers.put("worker-" + i, new Worker());
        }
        trees.forEach((id, tree) -> brain.addTarget(id, "tree", tree));
        workers.forEach((id, worker) -> brain.spawn(id, worker, "Woodcutter"));
    }

    @Override
    public void render() {
        for (Agent<Worker> agent : brain.agents()) {
            agent.set(tiredness, agent.self().tiredness);
            agent.set(wood, agent.self().wood);
        }
        scheduler.update(FRAME_SECONDS);
    }

    /** Writes the world, and then the brain, into one file. */
    public void save(FileHandle file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(file.write(false, 1 << 16))) {
            out.writeInt(logs);
            for (Worker worker : workers.values()) {
                worker.save(out);
            }
            brain.save(out);
        }
    }

    public void load(FileHandle file) throws IOException {
        try (DataInputStream in = new DataInputStream(file.read(1 << 16))) {
            logs = in.readInt();
            for (Worker worker : workers.values()) {
                worker.load(in);
            }
            brain.restore(in, this);
        }
    }

    @Override
    public @Nullable Worker character(String agentId) {
        return workers.get(agentId);
    }

    @Override
    public @Nullable Object target(@Nullable String agentId, String id, String kind) {
        return trees.get(id);
    }

    private Outcome deliver(Run<Worker> run) {
        if (!run.self().walkTo(HOME, run.dt())) {
            return Outcome.RUNNING;
        }
        logs += run.self().wood;
        run.self().wood = 0;
        return Outcome.SUCCESS;
    }
}
