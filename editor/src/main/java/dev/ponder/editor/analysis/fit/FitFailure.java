package dev.ponder.editor.analysis.fit;

import dev.ponder.text.Names;
import java.util.List;

/**
 * Why a scenario was not made to pass.
 *
 * @param scenarios the names of those that it is about
 */
public record FitFailure(List<String> scenarios, String message) {

    static FitFailure impossible(String scenario, String reason) {
        return new FitFailure(List.of(scenario), Names.quoted(scenario) + " cannot pass: " + reason + ".");
    }

    static FitFailure priority(String scenario, String reason) {
        return new FitFailure(List.of(scenario), Names.quoted(scenario) + " still fails: " + reason + ".");
    }

    static FitFailure contradiction(List<String> scenarios) {
        return new FitFailure(
                scenarios,
                listed(scenarios) + " contradict each other: "
                        + (scenarios.size() == 2
                                ? "either can pass, but no numbers were found for both."
                                : "all but any one can pass, but no numbers were found for them all."));
    }

    static FitFailure selection(List<String> scenarios) {
        return new FitFailure(
                scenarios,
                listed(scenarios) + (scenarios.size() == 1 ? " can pass" : " can pass together")
                        + ", but it takes numbers outside the selection.");
    }

    static FitFailure gaveUp(String scenario) {
        return new FitFailure(
                List.of(scenario),
                "The search gave up on " + Names.quoted(scenario)
                        + ". Another seed may do better, or it may need another curve or consideration.");
    }

    private static String listed(List<String> names) {
        return Names.listed(names.stream().map(Names::quoted).toList());
    }
}
