package dev.ponder.editor.view.kit;

import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.util.Arrays;
import java.util.Objects;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * A panel of bound controls. It is rebuilt only when its structure changes and is otherwise refreshed in place, which keeps
 * the focus, the scroll position and half-typed text.
 */
@SuppressWarnings("serial")
public abstract class Form extends ScrollablePanel {
    private final transient Workspace workspace;
    private transient Bindings bindings;
    private transient @Nullable Object built;

    protected Form(Workspace workspace) {
        this.workspace = workspace;
        bindings = new Bindings(workspace);
        setOpaque(false);
    }

    /** Returns a key for the form's structure. The form is rebuilt when it changes. */
    protected abstract Object shape(EditorState state);

    /** Sets the layout and adds the controls. */
    protected abstract void build(Bindings bind);

    public final void refresh() {
        Object shape = shape(workspace.now());
        if (shape.equals(built)) {
            bindings.refresh();
            return;
        }
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        boolean hadFocus = focused != null && SwingUtilities.isDescendingFrom(focused, this);
        built = shape;
        bindings = new Bindings(workspace);
        removeAll();
        build(bindings);
        bindings.refresh();
        revalidate();
        repaint();
        if (hadFocus && focused != null) {
            focus(focused.getName());
        }
    }

    /** Gives the focus to the control of that name, with its text selected, and returns it. */
    public final @Nullable Component focus(@Nullable String name) {
        Component found = find(this, name);
        if (found != null) {
            found.requestFocusInWindow();
            if (found instanceof JTextField field) {
                field.selectAll();
            }
        }
        return found;
    }

    private static @Nullable Component find(Component within, @Nullable String name) {
        if (name != null && name.equals(within.getName())) {
            return within;
        }
        return within instanceof Container container
                ? Arrays.stream(container.getComponents())
                        .map(child -> find(child, name))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null)
                : null;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getMinimumSize().height;
    }
}
