package dev.ponder.design;

import static java.util.Objects.requireNonNull;

import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an override applies to.
 *
 * @param place null if it has a mistake
 */
public record OverrideTarget(
        @Nullable Place place, @Nullable String mistake) {
    private static final List<String> GOAL_KEYS =
            List.of("weight", "priority", "minScore", "momentum", "cooldown", "retry");

    public static OverrideTarget of(Catalog catalog, ProfileOverride override) {
        String task = override.task();
        String use = override.use();
        if ((task == null) == (use == null)) {
            return wrong("each names either a goal, with \"task\", or a shared consideration, with \"use\"");
        }
        Section section = task != null ? Section.TASK : Section.SHARED;
        String name = task != null ? task : requireNonNull(use);
        Place place = new Place(section, catalog.indexOf(section, name));
        String unknown =
                task != null ? catalog.whyNotAGoal(name) : place.index() < 0 ? catalog.unknown(section, name) : null;
        if (unknown != null) {
            return wrong(unknown);
        }
        Design design = catalog.design();
        for (String label : override.member()) {
            Member parent = design.member(place);
            List<String> labels = parent instanceof Group group
                    ? group.members().stream().map(Member::label).toList()
                    : List.of();
            int position = Names.indexOf(labels, label);
            if (parent instanceof Use) {
                return wrong("%s is a use, and a path does not go through one; write \"use\": %s"
                        .formatted(design.describe(place), Names.quoted(parent.name())));
            }
            if (position < 0) {
                return wrong(design.describe(place) + " has no member " + Names.quoted(label)
                        + Names.suggestion(label, labels));
            }
            if (Names.indexOf(labels.subList(position + 1, labels.size()), label) >= 0) {
                return wrong(design.describe(place) + " has more than one member " + Names.quoted(label)
                        + "; give them different names");
            }
            place = place.child(position);
        }
        List<String> allowed = keysAt(design, place);
        for (String key : override.keys()) {
            if (!allowed.contains(key)) {
                return wrong(Names.quoted(key) + " cannot be overridden on " + design.describe(place) + ", but only "
                        + Names.listed(allowed));
            }
        }
        return new OverrideTarget(place, null);
    }

    /** Returns the keys that an override may set on the goal, shared entry or member at a place. */
    public static List<String> keysAt(Design design, Place place) {
        if (place.path().isEmpty()) {
            return place.section() == Section.TASK ? GOAL_KEYS : List.of("curve", "muted");
        }
        return design.member(place) instanceof Use ? List.of("weight", "muted") : List.of("curve", "weight", "muted");
    }

    private static OverrideTarget wrong(String mistake) {
        return new OverrideTarget(null, mistake);
    }
}
