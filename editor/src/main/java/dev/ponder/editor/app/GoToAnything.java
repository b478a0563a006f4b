package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Component;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Action;

/** The list that finds any entry, member or command by its name. */
final class GoToAnything {
    private GoToAnything() {}

    static void show(Workspace workspace, CommandActions actions, Component below, Runnable afterSelecting) {
        Design design = workspace.now().design();
        List<Place> entries = Stream.of(
                        Section.TASK,
                        Section.INPUT,
                        Section.SHARED,
                        Section.SCENARIO,
                        Section.PROFILE,
                        Section.TRAIT,
                        Section.KIND)
                .flatMap(section ->
                        IntStream.range(0, design.entries(section).size()).mapToObj(i -> new Place(section, i)))
                .toList();
        Stream<Place> members = entries.stream()
                .flatMap(entry -> StructureEdits.membersUnder(design, entry).keySet().stream())
                .filter(place -> !place.path().isEmpty());
        Stream<Picker.Choice> places = Stream.concat(entries.stream(), members)
                .map(place -> new Picker.Choice(requireNonNull(design.at(place)).label(), detail(design, place), () -> {
                    workspace.select(place);
                    afterSelecting.run();
                }));
        Stream<Picker.Choice> commands = Stream.of(Command.values())
                .filter(command ->
                        command != Command.GO_ANYWHERE && actions.get(command).isEnabled())
                .map(command -> new Picker.Choice(
                        String.valueOf(actions.get(command).getValue(Action.NAME)),
                        "command",
                        () -> actions.run(command)));
        Picker.show(
                below,
                Stream.concat(places, commands).toList(),
                "Go to a goal, curve, input, scenario or command",
                typed -> List.of());
    }

    private static String detail(Design design, Place place) {
        Named entry = requireNonNull(design.at(place.entry()));
        if (!place.path().isEmpty()) {
            return "in " + entry.label();
        }
        return (entry instanceof Task task
                        ? (task.isGoal() ? "goal" : "step")
                        : place.section().noun())
                + (entry.folder().isEmpty() ? "" : " in " + entry.folder());
    }
}
