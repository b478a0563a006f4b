package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One thread's spare views of shared targets, and its scratch list of the views that the agent in hand already has. */
final class ViewPool {
    private static final int MAX_SEARCHED_IN_TURN = 8;
    private static final int MAX_SURPLUS = 4096;

    private final List<TargetCore> spare = new ArrayList<>();
    private final List<TargetCore> held = new ArrayList<>();
    private @Nullable Map<TargetCore, TargetCore> heldByOriginal;

    TargetCore take(TargetCore shared, AgentCore viewer) {
        TargetCore view = spare.isEmpty() ? new TargetCore(shared) : spare.remove(spare.size() - 1);
        view.show(shared, viewer);
        return view;
    }

    /** Views move between threads, so it keeps little more than one agent could need. */
    void giveBack(TargetCore view) {
        if (!view.removed && spare.size() < view.brain.shared.byId.size() + MAX_SURPLUS) {
            spare.add(view);
        }
    }

    /** Starts the list afresh, with the views from that position on. */
    void hold(List<Blackboard> boards, int from) {
        held.clear();
        for (int i = from; i < boards.size(); i++) {
            hold(requireNonNull(TargetCore.of(boards.get(i))));
        }
        heldByOriginal = held.size() <= MAX_SEARCHED_IN_TURN
                ? null
                : held.stream().collect(Collectors.toMap(TargetCore::original, view -> view, (first, second) -> first));
    }

    void hold(TargetCore view) {
        held.add(view);
    }

    @Nullable
    TargetCore held(TargetCore shared) {
        if (heldByOriginal != null) {
            return heldByOriginal.get(shared);
        }
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i).shared == shared) {
                return held.get(i);
            }
        }
        return null;
    }

    int heldCount() {
        return held.size();
    }

    TargetCore heldAt(int position) {
        return held.get(position);
    }
}
