package dev.ponder.design;

import java.util.List;

/** Warns of keys that are legal but have no effect where they stand, and says what to use. */
final class MisplacedKeys {
    private MisplacedKeys() {}

    static void check(Design design, ProblemCollector collector) {
        for (int i = 0; i < design.inputs().size(); i++) {
            Input input = design.inputs().get(i);
            collector
                    .at(Section.INPUT, i)
                    .warnUnless(
                            !input.isDerived() || input.defaultValue() == null,
                            "a derived input has no default; write if(known(…), …, …) in its \"formula\"");
        }
        for (int i = 0; i < design.shared().size(); i++) {
            checkMembers(design.shared().get(i), collector.at(Section.SHARED, i));
        }
        for (int i = 0; i < design.tasks().size(); i++) {
            checkTask(design.tasks().get(i), collector.at(Section.TASK, i));
        }
    }

    private static void checkTask(Task task, ProblemCollector here) {
        GoalSettings settings = task.settings();
        if (task.group() != null) {
            checkMembers(task.group(), here);
        }
        if (task.isGoal()) {
            here.warnUnless(
                    !settings.claim() || !settings.targets().isEmpty(),
                    "a goal claims its target, so claim needs \"targets\"");
            return;
        }
        here.warnUnless(
                settings.targets().isEmpty() && !settings.claim(),
                "only a goal uses targets and claim; a step has its goal's target, unless it has a \"pick\"");
        here.warnUnless(
                settings.weight() == GoalSettings.DEFAULT.weight(),
                "only a goal uses weight; plans are compared by \"cost\"");
        here.warnUnless(!settings.replan(), "only a goal uses replan; put it on the goal whose plan this task is in");
        GoalSettings others = GoalSettings.DEFAULT
                .withPriority(settings.priority())
                .withMinScore(settings.minScore())
                .withMomentum(settings.momentum())
                .withRetry(settings.retry());
        here.warnUnless(
                others.equals(GoalSettings.DEFAULT) && task.color().isEmpty(),
                "only a goal uses priority, minScore, momentum, retry and color; a \"score\" makes a task a goal");
    }

    private static void checkMembers(Member parent, ProblemCollector here) {
        List<Member> members = parent instanceof Group group ? group.members() : List.of();
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i) instanceof Group || !members.get(i).folder().isEmpty()) {
                ProblemCollector below = here.at(here.place().child(i), false);
                below.warnUnless(
                        members.get(i).folder().isEmpty(),
                        "a member has no folder; put \"folder\" on its goal or shared entry");
                checkMembers(members.get(i), below);
            }
        }
    }
}
