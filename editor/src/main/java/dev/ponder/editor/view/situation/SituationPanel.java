package dev.ponder.editor.view.situation;

import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.Attachment;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import java.util.function.BooleanSupplier;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** The choice of source, and under it the situation's values. */
@SuppressWarnings("serial")
public final class SituationPanel extends JPanel {
    private final transient Workspace workspace;
    private final transient Bindings always;
    private final transient Bindings scenarioBar;
    private final transient Bindings liveBar;
    private final transient LiveBar live;
    private final InputFilter filter = new InputFilter(this::refresh);
    private final ScenarioInputs scenarioInputs;
    private final transient LiveInputs liveInputs;

    public SituationPanel(Workspace workspace, Attachment attachment, Settings settings) {
        super(new MigLayout("insets 10 0 0 0, gap 0 7, fillx, wrap, hidemode 3", "[0:0,grow,fill]", ""));
        this.workspace = workspace;
        always = new Bindings(workspace);
        scenarioBar = new Bindings(workspace);
        liveBar = new Bindings(workspace);
        live = new LiveBar(liveBar, attachment, settings);
        scenarioInputs = new ScenarioInputs(workspace, filter);
        liveInputs = new LiveInputs(workspace, filter);
        BooleanSupplier isLive = () -> workspace.now().bench().live();
        BooleanSupplier isScenario = () -> !isLive.getAsBoolean();
        add(sources(), "gapx 12 12, h 30!");
        add(always.visibleWhen(isScenario, ScenarioBar.of(scenarioBar)), "gapx 12 12");
        add(always.visibleWhen(isLive, live.panel()), "gapx 12 12");
        add(filter, "gapx 12 12");
        add(always.visibleWhen(isScenario, Controls.scrolling(scenarioInputs)), "h 0:0:, growy, pushy");
        add(always.visibleWhen(isLive, Controls.scrolling(liveInputs.list())), "h 0:0:, growy, pushy");
        workspace.listen(work -> refresh());
    }

    public void focusAddress() {
        live.focusAddress();
    }

    private JPanel sources() {
        JPanel sources = Controls.styled(
                new JPanel(new MigLayout("insets 2, gap 2 0, fill", "[0:0,grow,fill]", "[fill]")), "well");
        for (boolean showsLive : new boolean[] {false, true}) {
            String name = showsLive ? "Live" : "Scenario";
            JToggleButton segment = Controls.named(Controls.styled(new JToggleButton(name), "segment"), name);
            segment.addActionListener(event -> workspace.showLive(showsLive));
            always.always(() -> segment.setSelected(workspace.now().bench().live() == showsLive));
            sources.add(segment);
        }
        return sources;
    }

    private void refresh() {
        always.refresh();
        filter.suit(workspace.now());
        if (workspace.now().bench().live()) {
            liveBar.refresh();
            liveInputs.refresh();
        } else {
            scenarioBar.refresh();
            scenarioInputs.refresh();
        }
    }
}
