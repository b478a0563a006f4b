package dev.ponder.samples.window;

import dev.ponder.samples.world.PlayerControls;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Vec;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.swing.SwingUtilities;

/** Passes the keys and the mouse on to the world, in metres. */
final class PlayerInput extends MouseAdapter {
    private static final String TOOLBAR_KEYS = "gcplo";
    private static final Map<Set<Integer>, Vec> DIRECTIONS = Map.of(
            Set.of(KeyEvent.VK_W, KeyEvent.VK_UP),
            new Vec(0, -1),
            Set.of(KeyEvent.VK_S, KeyEvent.VK_DOWN),
            new Vec(0, 1),
            Set.of(KeyEvent.VK_A, KeyEvent.VK_LEFT),
            new Vec(-1, 0),
            Set.of(KeyEvent.VK_D, KeyEvent.VK_RIGHT),
            new Vec(1, 0));

    private final FloorView view;
    private final PlayerControls controls;
    private final Set<Integer> held = new HashSet<>();

    private boolean panning;

    PlayerInput(FloorView view, PlayerControls controls) {
        this.view = view;
        this.controls = controls;
        view.setFocusable(true);
        view.addMouseListener(this);
        view.addMouseMotionListener(this);
        view.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                press(event);
            }

            @Override
            public void keyReleased(KeyEvent event) {
                held.remove(event.getKeyCode());
                steer();
            }
        });
        view.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                held.clear();
                steer();
            }
        });
    }

    @Override
    public void mousePressed(MouseEvent event) {
        panning = ViewMouse.startsPan(event);
        send(new PlayerEvent.Press(point(event), !SwingUtilities.isLeftMouseButton(event) || event.isControlDown()));
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        send(new PlayerEvent.Drag(point(event)));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        send(new PlayerEvent.Release(point(event)));
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        point(event);
    }

    private void send(PlayerEvent mouse) {
        if (!panning) {
            controls.send(mouse);
        }
    }

    private Vec point(MouseEvent event) {
        controls.point(view.framing.camera().point(ViewMouse.pixel(event)));
        return controls.pointer();
    }

    /** A held key repeats, and only its first press counts. */
    private void press(KeyEvent event) {
        int code = event.getKeyCode();
        if (event.isAltDown() || event.isControlDown() || event.isMetaDown() || !held.add(code)) {
            return;
        }
        char key = Character.toLowerCase((char) code);
        if (DIRECTIONS.keySet().stream().anyMatch(keys -> keys.contains(code))) {
            steer();
        } else if (code == KeyEvent.VK_ENTER
                || (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z && TOOLBAR_KEYS.indexOf(key) < 0)) {
            controls.send(new PlayerEvent.Key(key, controls.pointer()));
        }
    }

    private void steer() {
        controls.steer(DIRECTIONS.entrySet().stream()
                .filter(entry -> !Collections.disjoint(entry.getKey(), held))
                .map(Map.Entry::getValue)
                .reduce(Vec.ZERO, Vec::plus));
    }
}
