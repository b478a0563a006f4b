package dev.ponder.samples.world;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Resolver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A saved game, in memory: the world's own state, and the bytes that each of its brains saves. */
public final class QuickSave {
    private record TargetKey(@Nullable String agent, String id) {}

    /** A brain's save, and the objects that its ids stand for. */
    private static final class SavedBrain<C> implements Resolver<C> {
        private final Brain<C> brain;
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final Map<String, C> characters = new HashMap<>();
        private final Map<TargetKey, Object> objects = new HashMap<>();

        SavedBrain(Brain<C> brain, Memento memento) throws IOException {
            this.brain = brain;
            brain.save(bytes);
            brain.targets().forEach(target -> objects.put(new TargetKey(null, target.id()), target.object()));
            for (Agent<C> agent : brain.agents()) {
                characters.put(agent.id(), agent.self());
                Stream.of(
                                agent.targets().stream(),
                                Stream.ofNullable(agent.currentTarget()),
                                Stream.ofNullable(agent.stepTarget()))
                        .flatMap(targets -> targets)
                        .forEach(
                                target -> objects.putIfAbsent(new TargetKey(agent.id(), target.id()), target.object()));
            }
            Stream.concat(characters.values().stream(), objects.values().stream())
                    .forEach(memento::add);
        }

        @Override
        public @Nullable C character(String agentId) {
            return characters.get(agentId);
        }

        @Override
        public @Nullable Object target(@Nullable String agentId, String id, String kind) {
            return objects.get(new TargetKey(agentId, id));
        }

        void restore() throws IOException {
            brain.restore(new ByteArrayInputStream(bytes.toByteArray()), this);
        }
    }

    private final World<?> world;
    private final Memento memento = new Memento();
    private final List<SavedBrain<?>> brains = new ArrayList<>();

    /** Saves a world between two steps. */
    public QuickSave(World<?> world) {
        this.world = world;
        world.savedActions = new ArrayList<>();
        try {
            brains.add(new SavedBrain<>(world.brain(), memento));
            for (Brain<?> other : world.otherBrains().values()) {
                brains.add(new SavedBrain<>(other, memento));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        memento.add(world);
    }

    /** Puts the world back, and then its brains. Those have new agents, to which the world's lists are then turned. */
    public void load() {
        memento.restore(value -> value);
        try {
            for (SavedBrain<?> brain : brains) {
                brain.restore();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        memento.restore(value ->
                value instanceof Agent<?> old ? requireNonNullElse(world.brain().agent(old.id()), old) : value);
    }
}
