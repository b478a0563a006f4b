package dev.ponder.editor.exchange.export;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.text.Keyword;
import java.util.EnumSet;
import java.util.Set;

/** A part of scoring whose code is exported only if the design uses it. Each names a section of the templates. */
enum Feature implements Keyword {
    FORMULAS,
    OVERRIDES,
    TRAITS,
    CLAIMS,
    PROFILE_DEFAULTS,
    KIND_DEFAULTS,
    /** Those of a profile or of a kind. */
    DEFAULTS;

    static Set<Feature> of(Design design) {
        Set<Feature> used = EnumSet.allOf(Feature.class);
        used.removeIf(feature -> !feature.isUsedBy(design));
        return used;
    }

    private boolean isUsedBy(Design design) {
        return switch (this) {
            case FORMULAS -> design.inputs().stream().anyMatch(Input::isDerived);
            case OVERRIDES ->
                design.profiles().stream()
                        .anyMatch(profile -> !profile.overrides().isEmpty());
            case TRAITS -> !design.traits().isEmpty();
            case CLAIMS ->
                design.tasks().stream().anyMatch(task -> task.settings().claim());
            case PROFILE_DEFAULTS ->
                design.profiles().stream()
                        .anyMatch(profile -> !profile.state().values().isEmpty());
            case KIND_DEFAULTS ->
                design.kinds().stream().anyMatch(kind -> !kind.state().values().isEmpty());
            case DEFAULTS -> PROFILE_DEFAULTS.isUsedBy(design) || KIND_DEFAULTS.isUsedBy(design);
        };
    }
}
