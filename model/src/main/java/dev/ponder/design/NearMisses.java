package dev.ponder.design;

import dev.ponder.situation.Situation;
import dev.ponder.situation.SkippedKey;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what is legal in a situation but probably a typo: a misplaced input, or a key, kind or id that is nearly right. */
public final class NearMisses {
    private static final int MAX_IDS_CHECKED = 20;

    private NearMisses() {}

    public static List<String> in(Catalog catalog, Situation situation) {
        Set<String> warnings = new LinkedHashSet<>();
        for (SkippedKey skipped : situation.skippedKeys()) {
            String key = Names.quoted(skipped.key()) + (skipped.ofTarget() ? " in a target" : "");
            if (catalog.stateInput(skipped.key(), skipped.ofTarget()) != null) {
                warnings.add(key + " is skipped: inputs belong within \"state\"");
            } else if (skipped.meant() != null && catalog.reads(skipped.meant())) {
                warnings.add(key + " is skipped" + Names.didYouMean(skipped.meant()));
            }
        }
        situation.targets().stream().map(TargetState::kind).distinct().forEach(kind -> {
            String meant = Names.typoOf(kind, catalog.kinds());
            if (meant != null && Names.indexOf(catalog.kinds(), kind) < 0) {
                warnings.add("no goal names the kind of target " + Names.quoted(kind) + Names.didYouMean(meant));
            }
        });
        // A target that has gone is no mistake, so only an id that is close to another gets a warning.
        Set<String> ids = new LinkedHashSet<>();
        situation.targets().forEach(target -> ids.add(target.id()));
        Stream.concat(Stream.ofNullable(situation.current()), situation.cooling().stream())
                .flatMap(goal -> Stream.ofNullable(goal.target()))
                .filter(id -> !ids.contains(id))
                .limit(MAX_IDS_CHECKED)
                .forEach(id -> {
                    String meant = Names.typoOf(id, ids);
                    if (meant != null) {
                        warnings.add("no target has the id " + Names.quoted(id) + Names.didYouMean(meant));
                    }
                });
        return List.copyOf(warnings);
    }
}
