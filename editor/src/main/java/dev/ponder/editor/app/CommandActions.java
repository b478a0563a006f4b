package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.awt.event.ActionEvent;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.AbstractAction;
import javax.swing.Action;

/** Holds a Swing action for each {@link Command}, and enables and labels it according to the editor's state. */
final class CommandActions {
    @SuppressWarnings("serial")
    private final class CommandAction extends AbstractAction {
        private transient Predicate<EditorState> possible = state -> false;
        private transient Runnable handler = () -> {};
        private final transient Map<String, Function<EditorState, ?>> values = new HashMap<>();

        @Override
        public void actionPerformed(ActionEvent event) {
            workspace.commitPendingEdit();
            if (possible.test(workspace.now()) && !workspace.now().isDragging()) {
                handler.run();
            }
        }
    }

    private final Workspace workspace;
    private final Map<Command, CommandAction> actions = new EnumMap<>(Command.class);

    CommandActions(Workspace workspace) {
        this.workspace = workspace;
        for (Command command : Command.values()) {
            CommandAction action = new CommandAction();
            action.putValue(Action.NAME, command.label());
            action.putValue(Action.ACCELERATOR_KEY, command.shortcut());
            actions.put(command, action);
        }
        titled(Command.UNDO, state -> ("Undo " + requireNonNullElse(state.undoName(), "")).strip());
        titled(
                Command.REDO,
                state -> ("Redo " + requireNonNullElse(state.history().redoName(), "")).strip());
        titled(Command.MUTE, state -> NewEntries.isMuted(state.selected()) ? "Unmute" : "Mute");
        workspace.listen(this::update);
    }

    Action get(Command command) {
        return requireNonNull(actions.get(command));
    }

    List<Action> get(Command... commands) {
        return Arrays.stream(commands).map(this::get).toList();
    }

    void run(Command command) {
        get(command).actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, command.name()));
    }

    void always(Command command, Runnable handler) {
        when(command, state -> true, handler);
    }

    void whenOpen(Command command, Runnable handler) {
        when(command, state -> state.document() != null, handler);
    }

    void when(Command command, Predicate<EditorState> possible, Runnable handler) {
        CommandAction action = requireNonNull(actions.get(command));
        action.possible = possible;
        action.handler = handler;
        action.setEnabled(possible.test(workspace.now()));
    }

    void titled(Command command, Function<EditorState, String> title) {
        requireNonNull(actions.get(command)).values.put(Action.NAME, title);
    }

    /** Makes it a check-box menu item. Call this before the menus are built. */
    void ticked(Command command, Predicate<EditorState> ticked) {
        requireNonNull(actions.get(command)).values.put(Action.SELECTED_KEY, ticked::test);
        update(workspace.now());
    }

    private void update(EditorState state) {
        for (CommandAction action : actions.values()) {
            action.setEnabled(action.possible.test(state));
            action.values.forEach((key, value) -> action.putValue(key, value.apply(state)));
        }
    }
}
