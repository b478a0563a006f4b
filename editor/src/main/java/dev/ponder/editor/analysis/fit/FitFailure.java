package dev.ponder.editor.analysis.fit;

import dev.ponder.text.Names;
import java.util.List;

/**
 * Why a fit could not make some scenarios pass.
 *
 * @param scenarios their names
 */
public record FitFailure(List<String> scenarios, String message) {
    /** Takes the rest of a sentence that starts with the scenarios' names. */
    static FitFailure of(List<String> scenarios, String rest) {
        return new FitFailure(
                scenarios, Names.listed(scenarios.stream().map(Names::quoted).toList()) + " " + rest + ".");
    }

    static FitFailure gaveUp(String scenario) {
        String advice = "Another seed may do better, or it may need another curve or consideration.";
        return new FitFailure(List.of(scenario), "The search gave up on " + Names.quoted(scenario) + ". " + advice);
    }
}
