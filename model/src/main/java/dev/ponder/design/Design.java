package dev.ponder.design;

import dev.ponder.situation.Withers;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The immutable content of a design file. It may have errors, which {@link DesignCheck} finds.
 *
 * @param schema the file's {@code $schema}, kept for text editors
 * @param shared the file's top-level {@code considerations}
 */
@Withers
public record Design(
        String schema,
        String name,
        String note,
        List<Input> inputs,
        List<Member> shared,
        List<Task> tasks,
        List<Profile> profiles,
        List<Scenario> scenarios)
        implements Named, DesignBuilder.With {
    public static final Design EMPTY = new Design("", "", "", List.of(), List.of(), List.of(), List.of(), List.of());

    public Design {
        inputs = List.copyOf(inputs);
        shared = List.copyOf(shared);
        tasks = List.copyOf(tasks);
        profiles = List.copyOf(profiles);
        scenarios = List.copyOf(scenarios);
    }

    public List<? extends Named> entries(Section section) {
        return switch (section) {
            case DESIGN -> List.of(this);
            case INPUT -> inputs;
            case SHARED -> shared;
            case TASK -> tasks;
            case PROFILE -> profiles;
            case SCENARIO -> scenarios;
        };
    }

    /** Returns what is at that place, or null if the design has no such place. */
    public @Nullable Named at(Place place) {
        if (!place.path().isEmpty()) {
            return member(place);
        }
        List<? extends Named> entries = entries(place.section());
        return place.index() >= 0 && place.index() < entries.size() ? entries.get(place.index()) : null;
    }

    /** Returns the member at that place; for a goal, its score group. */
    public @Nullable Member member(Place place) {
        Named entry = at(place.entry());
        Member member = entry instanceof Task task ? task.score() : entry instanceof Member root ? root : null;
        for (int index : place.path()) {
            member = member instanceof Group group && index < group.members().size()
                    ? group.members().get(index)
                    : null;
        }
        return member;
    }

    /** Names a place for a message: {@code task "Chase" > "Is near"}. */
    public String describe(Place place) {
        if (place.section() == Section.DESIGN) {
            return "the design";
        }
        Named named = at(place);
        String label = Names.quoted(named == null ? "" : named.label());
        return place.path().isEmpty() ? place.section().noun() + " " + label : describe(place.parent()) + " > " + label;
    }
}
