package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Place;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.Folders;
import dev.ponder.editor.edit.GoalNumber;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.edit.SelectionEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.NumberEntry;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Decimals;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTextField;

/** The page of several selected entries or members, whose fields change them all. */
@SuppressWarnings("serial")
final class SelectionPage extends Page {
    private static final int MAX_NAMED = 40;

    private final transient List<Action> commands;

    /** Takes the commands that it has buttons for. */
    SelectionPage(Workspace workspace, List<Action> commands) {
        super(workspace);
        this.commands = commands;
    }

    /** Returns "12 goals". */
    static String title(EditorState state) {
        String noun = !state.selection().path().isEmpty()
                ? "member"
                : areGoals(state) ? "goal" : state.selection().section().noun();
        return state.selections().size() + " " + noun + "s";
    }

    private static boolean areGoals(EditorState state) {
        return state.selections().stream()
                .allMatch(place -> state.design().at(place) instanceof Task task && task.isGoal());
    }

    @Override
    protected Object shape(EditorState state) {
        return List.of(state.selections(), areGoals(state));
    }

    @Override
    void fill(Bindings bind, Place unused) {
        List<Place> places = bind.state().selections();
        add(bind.paragraph(
                "Selected",
                "muted",
                () -> places.stream()
                                .limit(MAX_NAMED)
                                .map(place -> requireNonNull(
                                                bind.state().design().at(place))
                                        .label())
                                .collect(Collectors.joining(", "))
                        + (places.size() > MAX_NAMED ? ", and " + (places.size() - MAX_NAMED) + " more" : "")));
        WrappingGrid fields = WrappingGrid.forFields();
        if (areGoals(bind.state())) {
            Stream.of(GoalNumber.values())
                    .forEach(number -> fields.field(numberField(bind, places, number), GroupPage.tip(number)));
        }
        if (Folders.canHave(places.get(0))) {
            JTextField folder = bind.text(
                    "Folder",
                    () -> String.join("/", Folders.common(bind.state().design(), places)),
                    typed -> bind.workspace()
                            .edit(
                                    "Change Folder",
                                    design -> Folders.file(
                                            design,
                                            places,
                                            typed,
                                            Folders.common(design, places).size())));
            folder.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
            fields.field(
                    folder,
                    2.2,
                    "The folder that holds them all, such as Combat/Melee. Those in folders within it stay in those.");
        }
        add(fields);
        if (areGoals(bind.state())) {
            hint(bind, "Type a number to give it to them all, or a factor such as *1.2 or /2 to scale each.");
        }
        row(commands.stream()
                .map(action -> Controls.named(new JButton(action), action.getValue(Action.NAME) + " all"))
                .toArray(JComponent[]::new));
    }

    private static JTextField numberField(Bindings bind, List<Place> places, GoalNumber number) {
        JTextField field = bind.text(
                number.title(),
                () -> {
                    double[] values = places.stream()
                            .mapToDouble(place -> number.in((Task) requireNonNull(
                                    bind.state().edited().design().at(place))))
                            .distinct()
                            .toArray();
                    return values.length == 1 ? Decimals.exact(values[0]) : "";
                },
                typed -> bind.workspace()
                        .edit(
                                bind.state().undoNameOfOverride("Change " + number.title()),
                                design -> OverrideEdits.edit(
                                        design,
                                        bind.state().editedProfile(),
                                        shown -> SelectionEdits.change(
                                                shown,
                                                places,
                                                goal -> NumberEntry.apply(typed, number, (Task) goal)))));
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "mixed");
        return field;
    }
}
