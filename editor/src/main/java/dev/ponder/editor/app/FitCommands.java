package dev.ponder.editor.app;

import dev.ponder.design.Place;
import dev.ponder.editor.view.drawer.Drawer;
import dev.ponder.editor.view.fit.FitController;
import dev.ponder.editor.view.fit.FitPanel;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.Workspace;
import javax.swing.JButton;

/** The commands that fit the design's weights and curves to its scenarios. */
final class FitCommands {
    private final Workspace workspace;
    private final CommandActions actions;
    private final FitController controller;
    private final FitPanel panel;
    private final Drawer.Tab tab;

    FitCommands(Workspace workspace, CommandActions actions) {
        this.workspace = workspace;
        this.actions = actions;
        controller = new FitController(workspace);
        panel = new FitPanel(workspace, controller);
        tab = new Drawer.Tab("Fit", panel, state -> controller.isActive());
    }

    Drawer.Tab tab() {
        return tab;
    }

    /** Returns the status bar's Fit button, which is visible while a scenario fails. */
    JButton button() {
        JButton button = Controls.named(Controls.button("Fit", "link", () -> actions.run(Command.FIT)), "Fit all");
        workspace.listen(state -> {
            button.setVisible(FitController.isNeeded(state));
            Controls.withTip(
                    button,
                    state.isEditingProfile()
                            ? "Find a small change of the edited profile's overrides that makes its scenarios pass."
                            : "Find a small change of weights and curves that makes every scenario pass.");
        });
        return button;
    }

    void install(Drawer drawer) {
        actions.when(Command.FIT, FitController::isNeeded, () -> start(Place.DESIGN, drawer));
        actions.when(
                Command.FIT_SELECTION,
                state -> FitController.isNeeded(state) && FitController.canLimitToSelection(state),
                () -> start(workspace.now().selection(), drawer));
    }

    void close() {
        controller.discard();
    }

    private void start(Place limit, Drawer drawer) {
        controller.start(limit);
        if (!tab.body().isShowing()) {
            drawer.toggle(tab.body());
        }
        panel.awaitResult();
    }
}
