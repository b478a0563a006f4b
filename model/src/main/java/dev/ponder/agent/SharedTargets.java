package dev.ponder.agent;

import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The targets that all of a brain's agents know. An agent learns of a removal in its next think or step, so none is visited. */
public final class SharedTargets {
    public static final int MAX_TARGETS = 1_000_000;

    /** Offers an agent the ones that it should consider, in place of all. */
    public @Nullable BiConsumer<AgentCore, Consumer<TargetCore>> nearby;

    /** Stands in for an agent's blackboard, which every target's needs. */
    final Blackboard owner = Blackboard.empty();

    /** Oldest first. Removed ones stay until they are half of it. */
    final List<TargetCore> all = new ArrayList<>();

    final Map<String, TargetCore> byId = new HashMap<>();

    long removals;

    private final BrainCore brain;

    SharedTargets(BrainCore brain) {
        this.brain = brain;
    }

    public TargetCore add(String id, String kind) {
        if (byId.containsKey(id)) {
            throw new IllegalArgumentException("there is already a shared target with the id " + Names.quoted(id));
        } else if (byId.size() == MAX_TARGETS) {
            throw new IllegalStateException("there are too many shared targets: the limit is 1,000,000");
        }
        return add(new TargetCore(brain, null, id, kind));
    }

    public @Nullable TargetCore find(String id) {
        return byId.get(id);
    }

    /** Returns those that have not been removed, oldest first. */
    public List<TargetCore> list() {
        return all.stream().filter(target -> !target.removed).collect(Collectors.toList());
    }

    TargetCore add(TargetCore target) {
        byId.put(target.id, target);
        all.add(target);
        return target;
    }

    void remove(TargetCore target) {
        if (byId.remove(target.id, target)) {
            target.removed = true;
            target.board().setGone(true);
            removals++;
            if (all.size() > 2 * byId.size()) {
                all.removeIf(old -> old.removed);
            }
        }
    }
}
