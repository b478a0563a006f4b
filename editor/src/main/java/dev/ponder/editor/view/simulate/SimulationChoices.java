package dev.ponder.editor.view.simulate;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.simulation.InputExtremes;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.timeline.InputLines;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the user has chosen to look at in the Simulate tab: whom to compare, and which inputs to draw. None of it is in the design. */
final class SimulationChoices {
    static final int MAX_LANES = 6;

    private static final int USUAL_LINES = 3;

    /** A profile or a trait that has a lane. */
    private record Compared(Section section, String name) {}

    private final Set<Compared> compared = new LinkedHashSet<>();
    private @Nullable List<String> inputs;

    /** Returns the inputs that have a line unless the user chooses others: the first few that change with time. */
    static List<String> usualInputs(Design design) {
        return InputExtremes.ownNumbers(design).stream()
                .filter(input -> !input.isDerived())
                .sorted(Comparator.comparing(Input::wrap).thenComparing(input -> input.drift() == null))
                .limit(USUAL_LINES)
                .map(Input::name)
                .toList();
    }

    List<String> inputs(Catalog catalog) {
        List<String> known = inputs == null
                ? List.of()
                : inputs.stream().filter(name -> catalog.input(name) != null).toList();
        return inputs == null || (known.isEmpty() && !inputs.isEmpty()) ? usualInputs(catalog.design()) : known;
    }

    List<SimulationRequest.Lane> lanes(EditorState state) {
        Situation written = state.preview().start(state.catalog()).written();
        Situation start = state.isEditingProfile()
                ? written.withProfile(
                        state.design().profiles().get(state.editedProfile()).name())
                : written;
        Stream<SimulationRequest.Lane> others = compared.stream()
                .filter(it -> state.catalog().indexOf(it.section(), it.name()) >= 0 && !has(start, it))
                .map(it -> it.section() == Section.PROFILE
                        ? new SimulationRequest.Lane(it.name(), start.withProfile(it.name()))
                        : new SimulationRequest.Lane(
                                "+ " + it.name(), SituationEdits.withTrait(start, it.name(), true)));
        return Stream.concat(
                        Stream.of(new SimulationRequest.Lane(requireNonNullElse(start.profile(), "goal"), start)),
                        others)
                .toList();
    }

    List<Picker.Choice> laneChoices(EditorState state, Runnable changed) {
        Situation start = lanes(state).get(0).start();
        return Stream.of(Section.PROFILE, Section.TRAIT)
                .flatMap(section -> state.catalog().names(section).stream().map(name -> new Compared(section, name)))
                .filter(it -> !has(start, it))
                .map(it -> new Picker.Choice(it.name(), it.section().noun(), () -> compared.contains(it), () -> {
                    toggle(compared, it, MAX_LANES - 1);
                    changed.run();
                }))
                .toList();
    }

    List<Picker.Choice> inputChoices(Catalog catalog, Runnable changed) {
        return InputLines.choices(catalog.design(), () -> inputs(catalog), chosen -> {
            inputs = chosen;
            changed.run();
        });
    }

    private static boolean has(Situation start, Compared other) {
        return Names.indexOf(
                        other.section() == Section.TRAIT
                                ? start.traits()
                                : Stream.ofNullable(start.profile()).toList(),
                        other.name())
                >= 0;
    }

    /** Past the limit, the one that was chosen first makes room. */
    private static <T> void toggle(Set<T> chosen, T item, int limit) {
        if (!chosen.remove(item) && chosen.add(item) && chosen.size() > limit) {
            chosen.remove(chosen.iterator().next());
        }
    }
}
