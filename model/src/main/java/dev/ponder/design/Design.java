package dev.ponder.design;

import dev.ponder.situation.Withers;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The immutable content of a design file. It may have errors, which {@link DesignCheck} finds.
 *
 * @param schema the file's {@code $schema}, kept for text editors
 * @param helpers whether a task that is no goal and no option is a helper, unless it says otherwise
 * @param shared the file's top-level {@code considerations}
 */
@Withers
public record Design(
        String schema,
        String name,
        String note,
        boolean helpers,
        List<Input> inputs,
        List<TargetKind> kinds,
        List<Member> shared,
        List<Task> tasks,
        List<Profile> profiles,
        List<Trait> traits,
        List<Scenario> scenarios)
        implements Named, DesignBuilder.With {
    public static final Design EMPTY =
            new Design("", "", "", true, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    public Design {
        inputs = List.copyOf(inputs);
        kinds = List.copyOf(kinds);
        shared = List.copyOf(shared);
        tasks = List.copyOf(tasks);
        profiles = List.copyOf(profiles);
        traits = List.copyOf(traits);
        scenarios = List.copyOf(scenarios);
    }

    public List<? extends Named> entries(Section section) {
        return switch (section) {
            case DESIGN -> List.of(this);
            case INPUT -> inputs;
            case KIND -> kinds;
            case SHARED -> shared;
            case TASK -> tasks;
            case PROFILE -> profiles;
            case TRAIT -> traits;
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

    /** Returns the member at that place; for a task, its {@link Task#group}. */
    public @Nullable Member member(Place place) {
        Named entry = at(place.entry());
        Member member = entry instanceof Task task ? task.group() : entry instanceof Member root ? root : null;
        for (int index : place.path()) {
            member = member instanceof Group group && index < group.members().size()
                    ? group.members().get(index)
                    : null;
        }
        return member;
    }

    /** Replaces what is at a place. A group given for a task's place becomes its {@link Task#group}. */
    public Design replace(Place place, Named replacement) {
        if (replacement instanceof Design whole) {
            return whole;
        }
        if (replacement instanceof Group score && at(place) instanceof Task task) {
            return replace(place, task.withGroup(score));
        }
        return changeSiblings(place, siblings -> siblings.set(place.position(), replacement));
    }

    /** Changes a copy of the list that holds a place: a section's entries, or a group's members. */
    public Design changeSiblings(Place place, Consumer<List<Named>> change) {
        Group parent = place.path().isEmpty() ? null : (Group) member(place.parent());
        List<Named> list = new ArrayList<>(parent != null ? parent.members() : entries(place.section()));
        change.accept(list);
        if (parent != null) {
            return replace(place.parent(), parent.withMembers(as(Member.class, list)));
        }
        return switch (place.section()) {
            case DESIGN -> throw new IllegalArgumentException("the design is in no list");
            case INPUT -> withInputs(as(Input.class, list));
            case KIND -> withKinds(as(TargetKind.class, list));
            case SHARED -> withShared(as(Member.class, list));
            case TASK -> withTasks(as(Task.class, list));
            case PROFILE -> withProfiles(as(Profile.class, list));
            case TRAIT -> withTraits(as(Trait.class, list));
            case SCENARIO -> withScenarios(as(Scenario.class, list));
        };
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

    private static <T> List<T> as(Class<T> type, List<Named> entries) {
        return entries.stream().map(type::cast).toList();
    }
}
