package dev.ponder.samples.world;

import dev.ponder.runtime.Brain;
import java.awt.Color;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How a goal is shown.
 *
 * @param sign two letters, which no other goal of the design has unless it has dozens
 */
public record GoalBadge(String name, String sign, Color colour) {
    public static final GoalBadge IDLE = new GoalBadge("Idle", "–", Color.LIGHT_GRAY);

    /** Returns those of all the design's goals, in its order and in the editor's colours. */
    static Map<String, GoalBadge> of(Brain<?> brain) {
        Map<String, GoalBadge> badges = new LinkedHashMap<>();
        Set<String> signs = new HashSet<>();
        for (String goal : brain.goals()) {
            badges.put(goal, new GoalBadge(goal, sign(goal, signs), new Color(brain.color(goal))));
        }
        return badges;
    }

    /** Returns the first letter with a later one, a capital if there is one, and takes that sign. */
    private static String sign(String goal, Set<String> taken) {
        int[] letters = goal.strip().codePoints().toArray();
        IntStream later = IntStream.concat(
                IntStream.of(letters).skip(1).filter(Character::isUpperCase),
                IntStream.of(letters).skip(1).filter(Character::isLetterOrDigit));
        String first = Character.toString(letters[0]);
        return later.mapToObj(letter -> first + Character.toString(letter))
                .filter(taken::add)
                .findFirst()
                .orElse(first);
    }
}
