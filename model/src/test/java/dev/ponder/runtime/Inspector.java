package dev.ponder.runtime;

import dev.ponder.agent.AgentCore;
import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.link.AgentSnapshots;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.CandidateQueue;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** Looks into a brain as an editor would. */
public final class Inspector {
    private Inspector() {}

    static Design design(Brain<?> brain) {
        return design(brain.core.design.program.designText());
    }

    static Design design(String json) {
        return DesignJson.read(new JsonText("the design", json).value());
    }

    static Situation situation(Agent<?> agent) {
        return AgentSnapshots.now(agent.core);
    }

    /** Returns the scores of the rows that can win, best first. It goes by the situation alone, and not by any agent. */
    static Map<GoalTarget, Double> ranking(Brain<?> brain, Situation situation) {
        Design design = design(brain);
        CompiledDesign tables = brain.core.design.tables;
        ScoringContext context = new ScoringContext(
                situation.profile() == null
                        ? tables.allGoals()
                        : tables.resolve(tables.profile(situation.profile()), new BitSet()),
                filled(Blackboard.ofAgent(tables), situation.state(), false, design, tables),
                (task, target) -> situation.cooling().contains(goalTarget(tables, task, null))
                        || situation.cooling().contains(goalTarget(tables, task, target)));
        for (TargetState target : situation.targets()) {
            context.own()
                    .add(filled(
                            context.own().newTarget(tables, target.id(), target.kind()),
                            target.state(),
                            true,
                            design,
                            tables));
        }
        GoalTarget current = situation.current();
        if (current != null) {
            context.setCurrent(
                    tables.task(current.task()).index(),
                    context.targets().stream()
                            .filter(target -> target.id().equals(current.target()))
                            .findFirst()
                            .orElse(null));
        }
        CandidateQueue queue = new CandidateQueue();
        queue.fill(context);
        Map<GoalTarget, Double> scores = new LinkedHashMap<>();
        for (Candidate row = queue.poll(context); row != null; row = queue.poll(context)) {
            scores.put(goalTarget(tables, row.goal().task(), row.target()), row.score());
        }
        return scores;
    }

    private static GoalTarget goalTarget(CompiledDesign tables, int task, Blackboard target) {
        return new GoalTarget(tables.tasks()[task].name(), target == null ? null : target.id());
    }

    private static Blackboard filled(
            Blackboard board, State state, boolean ofTarget, Design design, CompiledDesign tables) {
        for (CompiledInput compiled : tables.inputs()) {
            Input input = design.inputs().get(compiled.index());
            if (compiled.ofTarget() == ofTarget && !input.isTargetKind()) {
                board.set(compiled, InputCompiler.encode(input, state.get(input.stateName())));
            }
        }
        return board;
    }

    public static boolean hasPausedSearch(Brain<?> brain) {
        return brain.core.roster.all().stream().anyMatch(AgentCore::isSearching);
    }
}
