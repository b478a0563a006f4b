package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tasks and conditions that matter to one search, each with its target. */
final class SearchScope {
    /** A value that a task in some slot depends on, whose helpers have yet to be looked for. */
    private record Need(Expression value, int valueSlot, int[] changers, int slot) {}

    final Agenda agenda;
    final TaskIndex index;
    final InitialState initial;
    final PredictedState state;
    final Budget work;

    /** The tasks that a plan can hold. */
    final List<GroundTask> tasks = new ArrayList<>();

    /** In the order of the design. */
    final List<GroundTask> helpers = new ArrayList<>();

    /** Heuristics number the conditions by their position here. */
    final List<GroundCondition> conditions = new ArrayList<>();

    /** The inputs that those tasks change, and that those conditions or an effect read. */
    final BitSet variables = new BitSet();

    /** The conditions on costs that are finite at first. They nearly always stay so, and to assume that only lowers a bound. */
    final BitSet finiteCosts = new BitSet();

    /** Whether a task was left out only because no plan has room for it. */
    boolean cut;

    private final RelaxedReachability reachability;
    private final @Nullable GroundTask[] byTask;
    private final @Nullable GroundCondition[] byCondition;
    private final List<Need> needs = new ArrayList<>();
    private final BitSet judged = new BitSet();
    private final BitSet usable = new BitSet();

    /** The state must be the initial one. */
    SearchScope(
            Agenda agenda, RelaxedReachability reachability, InitialState initial, PredictedState state, Budget work) {
        this.agenda = agenda;
        this.reachability = reachability;
        this.initial = initial;
        this.state = state;
        this.work = work;
        index = agenda.index();
        byTask = new GroundTask[index.tasks.length];
        byCondition = new GroundCondition[index.design.conditions().length];
        addAgenda();
        BitSet read = new BitSet();
        for (int i = 0; i < needs.size(); i++) {
            addHelpers(needs.get(i));
            for (CompiledInput input : needs.get(i).value.reads()) {
                read.set(input.index());
            }
        }
        variables.and(read);
        helpers.sort(Comparator.comparingInt(helper -> helper.task.index()));
        tasks.forEach(this::findFiniteCost);
        conditions.forEach(this::findAchievers);
        work.spend(20L * (tasks.size() + conditions.size()));
    }

    /** Returns null for an option or a candidate that no plan can hold. */
    @Nullable
    GroundTask find(CompiledTask task, int slot) {
        GroundTask found = byTask[task.index()];
        while (found != null && found.slot != slot) {
            found = found.sibling;
        }
        return found;
    }

    GroundTask of(AgendaItem item) {
        return requireNonNull(find(item.task, item.slot));
    }

    /** Returns its tasks that change a cell of an input. */
    List<GroundTask> changers(CompiledInput input, int cell) {
        List<GroundTask> found = new ArrayList<>();
        for (int task : index.changers[input.index()]) {
            for (GroundTask ground = byTask[task]; ground != null; ground = ground.sibling) {
                if (ground.changeOf(cell) != null) {
                    found.add(ground);
                }
            }
        }
        return found;
    }

    private void addAgenda() {
        for (AgendaItem around = agenda.first(); around != null; around = around.parent) {
            if (around.started) {
                require(around.task.rules().invariants(), around.slot, around.slot);
            }
        }
        agenda.walk(agenda.first(), null, new Agenda.Visitor() {
            @Override
            public void start(AgendaItem item) {
                GroundTask task = add(item.task, item.slot);
                if (!item.started && !item.isPick()) {
                    task.needs = require(item.task.rules().needs(), item.slot, item.slot);
                }
            }

            @Override
            public void choose(AgendaItem item) {
                addChildren(of(item), item.slot);
            }

            @Override
            public void end(AgendaItem item) {
                requireForEffects(add(item.task, item.slot), item.slot);
            }
        });
    }

    private void addHelpers(Need need) {
        for (int position : need.changers) {
            work.spend(4);
            CompiledTask task = index.tasks[position];
            if (!task.helper() || agenda.problem().avoided.get(position) || !canUse(task)) {
                continue;
            }
            if (task.pick() == null) {
                addHelper(task, index.suitsAnyTarget(task) ? AgendaItem.ANY_TARGET : need.slot, need);
            } else {
                IntStack candidates = initial.candidates(task);
                for (int rank = 0; rank < candidates.size(); rank++) {
                    addHelper(task, candidates.get(rank), need);
                }
            }
        }
    }

    private void addHelper(CompiledTask task, int slot, Need need) {
        boolean affects = false;
        for (CompiledEffect effect : task.rules().effects()) {
            affects |= GroundCondition.reads(
                    need.value, need.valueSlot, effect.input(), PredictedState.slotOf(effect, slot));
        }
        if (affects) {
            GroundTask helper = addTree(task, slot, need.slot);
            if (!helper.helps) {
                helper.helps = true;
                helpers.add(helper);
            }
        }
    }

    /** A running task counts as reachable, though its steps may not be. */
    private boolean canUse(CompiledTask task) {
        if (!judged.get(task.index())) {
            judged.set(task.index());
            boolean possible = reachability.canUse(task.index());
            cut |= possible && !index.fits(task.index(), 0, 0);
            possible &= index.fits(task.index(), 0, 0);
            for (int i = 0;
                    possible && task.kind().hasSteps() && i < task.body().children().length;
                    i++) {
                possible = canUse(index.tasks[task.body().children()[i]]);
            }
            usable.set(task.index(), possible);
        }
        return usable.get(task.index());
    }

    /** Takes too the slot of the task that it serves, which stands in for its own if that is {@link AgendaItem#ANY_TARGET}. */
    private GroundTask addTree(CompiledTask task, int slot, int servedSlot) {
        GroundTask ground = add(task, slot);
        int served = slot == AgendaItem.ANY_TARGET ? servedSlot : Math.max(0, slot);
        if (!ground.served.get(served)) {
            ground.served.set(served);
            if (slot != AgendaItem.UNPICKED) {
                ground.needs = require(task.rules().needs(), slot, served);
                requireForEffects(ground, served);
            }
            addChildren(ground, served);
        }
        return ground;
    }

    private void addChildren(GroundTask parent, int served) {
        parent.children.clear();
        if (parent.slot == AgendaItem.UNPICKED) {
            IntStack candidates = initial.candidates(parent.task);
            for (int rank = 0; rank < candidates.size() && canUse(parent.task); rank++) {
                parent.children.add(addTree(parent.task, candidates.get(rank), served));
            }
            return;
        }
        for (int position : parent.task.body().children()) {
            CompiledTask child = index.tasks[position];
            if (canUse(child)) {
                parent.children.add(addTree(child, AgendaItem.slotOf(child, parent.slot), served));
            }
        }
    }

    private GroundTask add(CompiledTask task, int slot) {
        GroundTask ground = find(task, slot);
        if (ground == null) {
            ground = new GroundTask(task, slot, byTask[task.index()], index, state);
            ground.rank = task.pick() == null
                    ? 0
                    : Math.max(0, initial.candidates(task).indexOf(slot));
            byTask[task.index()] = ground;
            tasks.add(ground);
            for (GroundTask.Change change : ground.changes) {
                variables.set(change.input().index());
            }
        }
        return ground;
    }

    private GroundCondition[] require(CompiledCondition[] some, int taskSlot, int served) {
        GroundCondition[] grounded = new GroundCondition[some.length];
        for (int i = 0; i < some.length; i++) {
            GroundCondition ground = add(some[i], PredictedState.slotOf(some[i], taskSlot));
            if (!ground.served.get(served)) {
                ground.served.set(served);
                needs.add(new Need(some[i].value(), ground.slot, index.contributors(some[i]), served));
            }
            grounded[i] = ground;
        }
        return grounded;
    }

    private void requireForEffects(GroundTask task, int served) {
        for (CompiledEffect effect : task.task.rules().effects()) {
            if (task.slot != AgendaItem.UNPICKED && !index.isFixed(effect.value())) {
                for (CompiledInput input : effect.value().reads()) {
                    needs.add(new Need(effect.value(), Math.max(0, task.slot), index.changers[input.index()], served));
                }
            }
        }
    }

    private GroundCondition add(CompiledCondition condition, int slot) {
        GroundCondition ground = byCondition[condition.index()];
        while (ground != null && ground.slot != slot) {
            ground = ground.sibling;
        }
        if (ground == null) {
            ground = new GroundCondition(
                    condition, slot, conditions.size(), byCondition[condition.index()], index, state);
            byCondition[condition.index()] = ground;
            conditions.add(ground);
        }
        return ground;
    }

    private void findFiniteCost(GroundTask task) {
        for (GroundCondition need : task.needs) {
            if (need.condition == task.task.rules().finiteCost() && state.holds(need.condition, need.slot)) {
                finiteCosts.set(need.number);
            }
        }
    }

    private void findAchievers(GroundCondition condition) {
        if (finiteCosts.get(condition.number)) {
            return;
        }
        for (int task : index.contributors(condition.condition)) {
            for (GroundTask ground = byTask[task]; ground != null; ground = ground.sibling) {
                work.spend(2);
                if (ground.achieves(condition, index, state)) {
                    ground.achieved.set(condition.number);
                }
            }
        }
    }
}
