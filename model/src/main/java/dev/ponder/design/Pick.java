package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.List;

/**
 * How a task that is not a goal chooses a target of its own.
 *
 * @param targets the kinds that it chooses among
 * @param most how many of the best the planner may try
 * @param claim whether it keeps other agents from its target, and passes over those that are taken
 */
@Withers
public record Pick(List<String> targets, Group score, int most, boolean claim) implements PickBuilder.With {
    public static final Pick DEFAULT = new Pick(List.of(), Group.EMPTY, 4, false);

    public Pick {
        targets = List.copyOf(targets);
    }
}
