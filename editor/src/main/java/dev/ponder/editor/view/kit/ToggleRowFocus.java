package dev.ponder.editor.view.kit;

import java.awt.Component;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JToggleButton;

/** Makes a row of toggle buttons a single Tab stop. Left and Right move along it, and Space presses a button. */
public final class ToggleRowFocus {
    private ToggleRowFocus() {}

    public static void of(List<JToggleButton> buttons) {
        Runnable update = () -> {
            JToggleButton stop = buttons.stream()
                    .filter(Component::isFocusOwner)
                    .findFirst()
                    .or(() ->
                            buttons.stream().filter(AbstractButton::isSelected).findFirst())
                    .orElse(buttons.get(0));
            buttons.forEach(each -> each.setFocusable(each == stop));
        };
        for (int i = 0; i < buttons.size(); i++) {
            JToggleButton own = buttons.get(i);
            for (int way : new int[] {-1, 1}) {
                JToggleButton next = buttons.get(Math.floorMod(i + way, buttons.size()));
                Controls.onKey(own, way < 0 ? "LEFT" : "RIGHT", () -> {
                    next.setFocusable(true);
                    next.requestFocusInWindow();
                });
            }
            own.addItemListener(event -> update.run());
            own.addFocusListener(new FocusAdapter() {
                @Override
                public void focusGained(FocusEvent event) {
                    update.run();
                }

                @Override
                public void focusLost(FocusEvent event) {
                    if (!event.isTemporary()
                            && !(event.getOppositeComponent() instanceof JToggleButton other
                                    && buttons.contains(other))) {
                        update.run();
                    }
                }
            });
            update.run();
        }
    }
}
