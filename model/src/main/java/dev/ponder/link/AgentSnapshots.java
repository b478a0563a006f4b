package dev.ponder.link;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.PlanCursor;
import dev.ponder.agent.TargetCore;
import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Input;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies what an agent knows and does into the values that a frame carries. */
public final class AgentSnapshots {
    private AgentSnapshots() {}

    /** Returns what the agent would see if it thought now. */
    public static Situation now(AgentCore agent) {
        return agent.look(AgentSnapshots::asLastSeen);
    }

    /** Returns everything as the agent last saw it, asking those predicates that have not been asked since. */
    public static Situation asLastSeen(AgentCore agent) {
        CompiledDesign design = agent.brain.design.tables;
        String goal = agent.active.name();
        TargetCore aim = agent.runner.target;
        List<GoalTarget> cooling = new ArrayList<>();
        agent.timers.forEachCooling((task, target) -> cooling.add(new GoalTarget(design.tasks()[task].name(), target)));
        return new Situation(
                agent.profile.name(),
                agent.profile.traits(),
                state(design, agent.board(), false),
                agent.perception.targets.ranked().stream()
                        .map(target -> new TargetState(
                                target.id,
                                target.kind,
                                state(design, target.board(), true),
                                ifSo(target.board().isTaken()),
                                ifSo(target.board().isGone())))
                        .toList(),
                goal == null ? null : new GoalTarget(goal, aim == null ? null : aim.id),
                cooling);
    }

    public static Frame frame(AgentCore agent, Situation situation, List<Frame.Event> events) {
        PlanCursor cursor = agent.runner.cursor;
        List<Frame.Step> steps = new ArrayList<>();
        List<String> within = new ArrayList<>();
        Integer running = null;
        for (int node = 0; node < cursor.plan.size(); node++) {
            CompiledTask task = cursor.taskAt(node);
            within.subList(cursor.plan.depth(node), within.size()).clear();
            if (node == cursor.step) {
                running = steps.size();
            }
            if (task.kind() == TaskKind.SIMPLE) {
                Blackboard picked = cursor.plan.target(node);
                steps.add(new Frame.Step(task.name(), within, picked == null ? null : picked.id()));
            }
            within.add(task.name());
        }
        return new Frame(
                agent.id,
                agent.timers.now,
                situation,
                steps,
                running,
                agent.runner.during.names(),
                claims(agent, situation),
                agent.active.forced,
                events);
    }

    private static List<Frame.Claim> claims(AgentCore agent, Situation situation) {
        return situation.targets().stream()
                .map(TargetState::id)
                .filter(id -> !agent.brain.claims.holders(id).isEmpty())
                .distinct()
                .map(id -> new Frame.Claim(
                        id,
                        agent.brain.claims.holders(id).stream()
                                .map(holder -> holder.id)
                                .toList()))
                .toList();
    }

    private static @Nullable Value ifSo(boolean flag) {
        return flag ? new Value.Flag(true) : null;
    }

    private static State state(CompiledDesign design, Blackboard board, boolean ofTarget) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (CompiledInput input : design.inputs()) {
            if (input.ofTarget() == ofTarget
                    && input.source() != CompiledInput.Source.TARGET_KIND
                    && input.source() != CompiledInput.Source.FORMULA) {
                // In a state, a target's inputs have no prefix.
                String name = ofTarget ? input.name().strip().substring(Input.TARGET_PREFIX.length()) : input.name();
                values.put(name, InputCompiler.decode(input, board));
            }
        }
        return new State(values);
    }
}
