package dev.ponder.file;

import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Task;
import dev.ponder.design.TaskSimulation;

/** The versions of the design file. A design is saved in the lowest that holds it, so that older versions of Ponder open it if they can. */
public final class Formats {
    public static final int NEWEST = 2;

    private Formats() {}

    public static int lowestFor(Design design) {
        boolean second = !design.helpers()
                || !design.kinds().isEmpty()
                || !design.traits().isEmpty()
                || design.inputs().stream()
                        .anyMatch(input -> input.isDerived()
                                || input.drift() != null
                                || input.wrap()
                                || !input.folder().isEmpty())
                || design.shared().stream().anyMatch(Formats::needsSecond)
                || design.tasks().stream().anyMatch(Formats::needsSecond)
                || design.profiles().stream().anyMatch(Formats::needsSecond)
                || design.scenarios().stream().anyMatch(Formats::needsSecond);
        return second ? 2 : 1;
    }

    private static boolean needsSecond(Member member) {
        return !member.folder().isEmpty()
                || (member instanceof Group group
                        && (group.curve() != null || group.members().stream().anyMatch(Formats::needsSecond)));
    }

    private static boolean needsSecond(Task task) {
        return task.settings().claim()
                || task.settings().replan()
                || task.pick() != null
                || !task.simulation().equals(TaskSimulation.NONE)
                || !task.body().during().isEmpty()
                || PlacedFormula.in(task).findAny().isPresent()
                || !task.folder().isEmpty()
                || !task.color().isEmpty()
                || (task.score() != null && needsSecond(task.score()));
    }

    private static boolean needsSecond(Profile profile) {
        return profile.base() != null
                || !profile.state().values().isEmpty()
                || !profile.overrides().isEmpty();
    }

    private static boolean needsSecond(Scenario scenario) {
        return scenario.base() != null
                || scenario.simulate() != null
                || scenario.expect().needsSimulation()
                || !scenario.folder().isEmpty()
                || !scenario.written().traits().isEmpty()
                || scenario.written().targets().stream()
                        .anyMatch(target -> target.taken() != null || target.gone() != null);
    }
}
