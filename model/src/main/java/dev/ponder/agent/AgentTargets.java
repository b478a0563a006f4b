package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The targets that one agent ranks, as its blackboard lists them: its own, and then views of shared ones. It has all the views
 * only while it thinks or plans. Between calls it keeps those that it is using, so its memory does not grow with the world.
 */
public final class AgentTargets implements Consumer<TargetCore> {
    public static final int MAX_TARGETS = 10_000;

    private final AgentCore agent;
    private Map<String, TargetCore> own = Collections.emptyMap();
    private @Nullable List<TargetCore> listed;

    /** How many of the blackboard's targets are its own. */
    private int ownCount;

    /** The current goal's target, if it has been removed and is kept among the blackboard's for that goal's row. */
    private @Nullable TargetCore gone;

    /** Where spare views come from, while it has gathered; else null. */
    private @Nullable ViewPool pool;

    AgentTargets(AgentCore agent) {
        this.agent = agent;
    }

    /** Returns one of its own, or null. */
    public @Nullable TargetCore find(String id) {
        return own.get(id);
    }

    /** Returns its own, in a list that never changes, and the same one until a target comes or goes. */
    public List<TargetCore> own() {
        listed = listed != null ? listed : new ArrayList<>(own.values());
        return listed;
    }

    /** Returns the targets that it ranks, in order: with the current goal's, even if that is gone. */
    public List<TargetCore> ranked() {
        return agent.board().targets().stream()
                .map(board -> requireNonNull(TargetCore.of(board)))
                .collect(Collectors.toList());
    }

    /** Takes a shared target that is offered while it gathers. One of its own with the same id hides it. */
    @Override
    public void accept(TargetCore shared) {
        ViewPool views = pool;
        if (views == null || shared.agent != null || shared.brain != agent.brain) {
            throw new IllegalArgumentException(
                    "only the brain's shared targets can be offered, and only during the call");
        } else if (shared.removed || (!own.isEmpty() && own.containsKey(shared.id))) {
            return;
        }
        TargetCore view = views.held(shared);
        if (view == null) {
            agent.board().add(views.take(shared, agent).board());
        } else if (!view.marked) {
            view.marked = true;
            agent.board().add(view.board());
        }
    }

    TargetCore add(String id, String kind) {
        if (own.containsKey(id)) {
            throw new IllegalArgumentException(
                    "agent " + Names.quoted(agent.id) + " already has a target with the id " + Names.quoted(id));
        } else if (own.size() == MAX_TARGETS) {
            throw new IllegalStateException("there are too many targets: the limit is 10,000");
        }
        return add(new TargetCore(agent.brain, agent, id, kind));
    }

    /** Takes one of its own or a view, and returns false if that is gone already. */
    boolean remove(TargetCore target) {
        if (target.removed) {
            return false;
        }
        if (own.get(target.id) == target) {
            own.remove(target.id);
            listed = null;
        }
        target.removed = true;
        target.board().setGone(true);
        if (target == agent.runner.target && agent.brain.design.tables.lookups().picks()) {
            gone = target;
            if (target.shared != null) {
                // It is offered no more, so it stands among the agent's own.
                unlist(target);
                agent.board().add(ownCount++, target.board());
            }
        } else {
            unlist(target);
        }
        agent.perception.noPlans.forget(target.id);
        agent.runner.notice(target);
        return true;
    }

    /** Removes its views of shared targets that are gone. */
    void removeStaleViews() {
        int i = agent.board().targets().size() - 1;
        while (i >= ownCount) {
            boolean removed = at(i).original().removed && remove(at(i));
            i = removed ? Math.min(i, agent.board().targets().size() - 1) : i - 1;
        }
    }

    /** Is told when the goal ends. */
    void forgetGone() {
        if (gone != null) {
            unlist(gone);
            gone = null;
        }
    }

    int ownCount() {
        return ownCount;
    }

    /** Lists a view of each shared target that it should consider, and of any other that it is using. Returns false if there is nothing new. */
    boolean gather(ViewPool views) {
        SharedTargets shared = agent.brain.shared;
        Blackboard board = agent.board();
        if (pool != null || (shared.byId.isEmpty() && board.targets().size() == ownCount)) {
            return false;
        }
        pool = views;
        agent.gathered = true;
        views.hold(board.targets(), ownCount);
        board.truncateTargets(ownCount);
        if (shared.nearby != null) {
            agent.perception.askNearby(shared.nearby, this);
        } else {
            for (int i = 0; i < shared.all.size(); i++) {
                accept(shared.all.get(i));
            }
        }
        for (int i = 0; i < views.heldCount(); i++) {
            TargetCore view = views.heldAt(i);
            if (!view.marked && (agent.isSearching() || agent.runner.uses(view))) {
                board.add(view.board());
            }
            view.marked = false;
        }
        return true;
    }

    /** Returns its target with that id, which may be a shared one that was not offered. It must have gathered. */
    @Nullable
    TargetCore findAny(String id) {
        TargetCore found = ranked().stream()
                .filter(target -> !target.removed && target.id.equals(id))
                .findFirst()
                .orElse(null);
        TargetCore shared = agent.brain.shared.find(id);
        if (found == null && shared != null) {
            found = requireNonNull(pool).take(shared, agent);
            agent.board().add(found.board());
            found.refresh();
        }
        return found;
    }

    /** Gives back the views that neither its plan, a paused search nor a choice that it has yet to take up needs. */
    void release(@Nullable GoalChoice pending) {
        ViewPool views = pool;
        pool = null;
        agent.gathered = false;
        if (views == null || agent.isSearching()) {
            return;
        }
        Blackboard board = agent.board();
        views.hold(Collections.emptyList(), 0);
        for (int i = ownCount; i < board.targets().size(); i++) {
            TargetCore view = at(i);
            if (agent.runner.uses(view) || (pending != null && pending.uses(view.board()))) {
                views.hold(view);
            } else {
                views.giveBack(view);
            }
        }
        board.truncateTargets(ownCount);
        for (int i = 0; i < views.heldCount(); i++) {
            board.add(views.heldAt(i).board());
        }
    }

    /** Takes what {@link #ranked} gave under the old design. */
    void migrate(List<TargetCore> before) {
        before.forEach(target -> agent.board().add(target.board()));
    }

    void save(SaveWriter out) {
        List<Blackboard> boards = agent.board().targets();
        out.integer(boards.size());
        for (int i = 0; i < boards.size(); i++) {
            out.target(boards.get(i));
        }
    }

    void restore(SaveReader in) {
        for (int left = in.count(4); left > 0; left--) {
            int known = in.targetCount();
            TargetCore target = in.target();
            in.require(in.targetCount() > known, "a target is listed twice");
            if (requireNonNull(target).removed) {
                in.require(gone == null, "two targets are gone");
                gone = target;
                agent.board().add(ownCount++, target.board());
            } else if (target.shared != null) {
                agent.board().add(target.board());
            } else {
                in.require(!own.containsKey(target.id), "two targets have one id");
                add(target);
            }
        }
    }

    private TargetCore add(TargetCore target) {
        own = own.isEmpty() && !(own instanceof LinkedHashMap) ? new LinkedHashMap<>(4) : own;
        own.put(target.id, target);
        agent.board().add(ownCount++, target.board());
        listed = null;
        return target;
    }

    private void unlist(TargetCore target) {
        int position = agent.board().targets().indexOf(target.board());
        ownCount -= position >= 0 && position < ownCount ? 1 : 0;
        agent.board().remove(target.board());
    }

    private TargetCore at(int position) {
        return requireNonNull(TargetCore.of(agent.board().targets().get(position)));
    }
}
