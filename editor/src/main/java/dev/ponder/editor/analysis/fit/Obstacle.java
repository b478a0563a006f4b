package dev.ponder.editor.analysis.fit;

import static java.util.stream.Collectors.joining;

import dev.ponder.text.Names;
import java.util.List;

/**
 * Why a scenario was not made to pass.
 *
 * @param scenarios the names of those that it is about
 */
public record Obstacle(Cause cause, List<String> scenarios, String message) {
    public enum Cause {
        IMPOSSIBLE,
        PRIORITY,
        CONTRADICTION,
        SELECTION,
        GAVE_UP
    }

    static Obstacle impossible(String scenario, String reason) {
        return new Obstacle(
                Cause.IMPOSSIBLE, List.of(scenario), Names.quoted(scenario) + " cannot pass: " + reason + ".");
    }

    static Obstacle priority(String scenario, String reason) {
        return new Obstacle(
                Cause.PRIORITY, List.of(scenario), Names.quoted(scenario) + " still fails: " + reason + ".");
    }

    static Obstacle contradiction(List<String> scenarios) {
        return new Obstacle(
                Cause.CONTRADICTION,
                scenarios,
                listed(scenarios) + " contradict each other: "
                        + (scenarios.size() == 2
                                ? "either can pass, but no numbers were found for both."
                                : "all but any one can pass, but no numbers were found for them all."));
    }

    static Obstacle selection(List<String> scenarios) {
        return new Obstacle(
                Cause.SELECTION,
                scenarios,
                listed(scenarios) + (scenarios.size() == 1 ? " can pass" : " can pass together")
                        + ", but it takes numbers outside the selection.");
    }

    static Obstacle gaveUp(String scenario) {
        return new Obstacle(
                Cause.GAVE_UP,
                List.of(scenario),
                "The search gave up on " + Names.quoted(scenario)
                        + ". Another seed may do better, or it may need another curve or consideration.");
    }

    private static String listed(List<String> names) {
        int last = names.size() - 1;
        return names.stream().limit(last).map(Names::quoted).collect(joining(", "))
                + (last == 0 ? "" : " and ")
                + Names.quoted(names.get(last));
    }
}
