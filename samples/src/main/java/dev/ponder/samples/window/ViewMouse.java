package dev.ponder.samples.window;

import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Vec;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The mouse on the floor, apart from playing: a click chooses a character, the wheel zooms, and the middle button or Shift pans. */
final class ViewMouse extends MouseAdapter {
    static final double ZOOM_STEP = 1.25;

    private final FloorView view;
    private final Consumer<String> clicked;
    private @Nullable Vec pannedFrom;

    ViewMouse(FloorView view, Consumer<String> clicked) {
        this.view = view;
        this.clicked = clicked;
        view.addMouseListener(this);
        view.addMouseMotionListener(this);
        view.addMouseWheelListener(this);
    }

    static boolean startsPan(MouseEvent press) {
        return SwingUtilities.isMiddleMouseButton(press) || press.isShiftDown();
    }

    static Vec pixel(MouseEvent event) {
        return new Vec(event.getX(), event.getY());
    }

    @Override
    public void mousePressed(MouseEvent event) {
        pannedFrom = startsPan(event) ? pixel(event) : null;
        CharacterSnapshot character = view.characterAt(pixel(event));
        if (pannedFrom == null && character != null) {
            clicked.accept(character.id());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (pannedFrom != null) {
            view.setFollowing(false);
            view.framing.pan(pannedFrom.to(pixel(event)));
            pannedFrom = pixel(event);
        }
        mouseMoved(event);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        view.setPointer(pixel(event));
    }

    @Override
    public void mouseExited(MouseEvent event) {
        view.setPointer(null);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        view.zoom(Math.pow(ZOOM_STEP, -event.getPreciseWheelRotation()), pixel(event));
    }
}
