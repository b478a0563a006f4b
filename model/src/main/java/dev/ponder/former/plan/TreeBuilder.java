package dev.ponder.former.plan;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a trail into a tree of nodes and, if asked, says why each is there. */
final class TreeBuilder {
    private final Question question;
    private final OptionOrder order;
    private final Blame blame;
    private final List<Trail> events;
    private int next;

    private TreeBuilder(Question question, OptionOrder order, Trail trail) {
        this.question = question;
        this.order = order;
        blame = new Blame(question);
        events = trail.all();
    }

    static List<PlanNode> build(Question question, OptionOrder order, Trail trail) {
        return new TreeBuilder(question, order, trail).siblings();
    }

    private List<PlanNode> siblings() {
        List<PlanNode> nodes = new ArrayList<>();
        while (next < events.size() && events.get(next).isStart()) {
            int start = next++;
            List<PlanNode> children = siblings();
            Agenda task = events.get(next++).at();
            Agenda.Slot slot = task.slot;
            Operator operator = slot.operator();
            boolean explain = question.request.explain();
            nodes.add(new PlanNode(
                    operator.index(),
                    operator.name(),
                    operator.kind(),
                    slot.args().isEmpty() ? operator.task().method().args() : slot.args(),
                    slot.helper(),
                    slot.position(),
                    children,
                    explain && slot.helper() ? served(start, next) : null,
                    explain ? passed(task) : List.of()));
        }
        return List.copyOf(nodes);
    }

    private List<PlanNode.Passed> passed(Agenda task) {
        return order.rejected(task).stream()
                .map(rejection -> {
                    Operator option =
                            task.slot.operator().parts.get(rejection.option()).operator();
                    return new PlanNode.Passed(
                            option.index(),
                            option.name(),
                            rejection.result(),
                            rejection.result() == Result.LIMIT ? List.of() : blame.of(option, rejection.choices()));
                })
                .toList();
    }

    /** Returns the first condition that would fail if the events of a helper were left out, or else the first that it brings about. */
    private @Nullable Check served(int from, int to) {
        for (int at = to; at < events.size(); at++) {
            for (Check check : events.get(at).at().checks) {
                Needs needs = new Needs(List.of(Need.of(check)));
                for (int earlier = at - 1; earlier >= 0 && needs != null; earlier--) {
                    if (!events.get(earlier).isStart() && (earlier < from || earlier >= to)) {
                        needs = needs.before(events.get(earlier).at().slot.operator(), question.present, need -> need);
                    }
                }
                if (needs == null || !needs.holdIn(question.present)) {
                    return check;
                }
            }
        }
        Operator helper = events.get(from).at().slot.operator();
        return events.subList(to, events.size()).stream()
                .flatMap(event -> event.at().checks.stream())
                .filter(check -> Reach.mayBringAbout(helper, Need.of(check)))
                .findFirst()
                .orElse(null);
    }
}
