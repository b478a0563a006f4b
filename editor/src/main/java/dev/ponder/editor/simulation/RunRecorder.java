package dev.ponder.editor.simulation;

import dev.ponder.link.AgentSnapshots;
import dev.ponder.link.Frame;
import dev.ponder.link.FrameSubscription;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import dev.ponder.situation.Situation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Writes a run as a recording, while it plays: a frame at each change of goal, and more that are evenly spaced. */
public final class RunRecorder implements TickListener {
    private static final int EVEN_FRAMES = 1000;

    private final OutputStream out;
    private final Deque<Frame.Event> events = new ArrayDeque<>();
    private long evenFrames;
    private boolean idle = true;

    private RunRecorder(OutputStream out) {
        this.out = out;
    }

    /** Records the first run. */
    public static void record(Simulation simulation, String title, OutputStream out) throws IOException {
        RunRecorder recorder = new RunRecorder(out);
        try {
            recorder.write(Message.Hello.fromGame(title, List.of(), simulation.scorer.design()));
            simulation.play(1, List.of(recorder));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public void started(SimulatedGame game) {
        game.agent.brain.events.observers.add((event, beforeSwitch) -> {
            if (events.size() == FrameSubscription.MAX_EVENTS) {
                events.removeFirst();
            }
            events.addLast(Frame.Event.of(event));
            if (beforeSwitch) {
                idle = event.task == null;
                writeFrame(game, AgentSnapshots.asLastSeen(game.agent));
            }
        });
    }

    @Override
    public void thought(SimulatedGame game) {
        boolean due = game.tick * EVEN_FRAMES >= evenFrames * game.simulation.ticks;
        if (due || (game.goal == SimulatedGame.NONE && !idle)) {
            idle = game.goal == SimulatedGame.NONE;
            evenFrames += due ? 1 : 0;
            writeFrame(game, AgentSnapshots.asLastSeen(game.agent));
        }
    }

    private void writeFrame(SimulatedGame game, Situation situation) {
        write(AgentSnapshots.frame(game.agent, situation, List.copyOf(events)));
        events.clear();
    }

    private void write(Message message) {
        try {
            out.write(MessageJson.line(message));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
