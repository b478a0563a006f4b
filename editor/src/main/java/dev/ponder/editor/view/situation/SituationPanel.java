package dev.ponder.editor.view.situation;

import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.ToggleRowFocus;
import dev.ponder.editor.workspace.GameCommands;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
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
    private final transient Bindings recordingBar;
    private final transient AttachRow attachRow;
    private final JPanel sources;
    private final PinnedInputs pinned;
    private final InputFilter filter = new InputFilter(this::refresh);
    private final ScenarioInputs scenarioInputs;
    private final transient LiveInputs liveInputs;

    public SituationPanel(
            Workspace workspace,
            LiveLink attachment,
            GameCommands remote,
            Settings settings,
            Runnable openRecording,
            Runnable fit,
            Runnable keepMoment) {
        super(new MigLayout("insets 10 0 0 0, gap 0 7, fillx, wrap, hidemode 3", "[0:0,grow,fill]", ""));
        this.workspace = workspace;
        always = new Bindings(workspace);
        scenarioBar = new Bindings(workspace);
        liveBar = new Bindings(workspace);
        recordingBar = new Bindings(workspace);
        attachRow = new AttachRow(liveBar, attachment, settings);
        LiveBar live = new LiveBar(liveBar, remote, attachRow, AgentRow.of(liveBar, attachment, keepMoment));
        pinned = new PinnedInputs(workspace);
        scenarioInputs = new ScenarioInputs(workspace, filter);
        liveInputs = new LiveInputs(workspace, filter);
        BooleanSupplier isScenario = () -> shows(SituationSource.SCENARIO);
        BooleanSupplier isGame = () -> !shows(SituationSource.SCENARIO);
        sources = sources();
        add(sources, "gapx 12 12, h 30!");
        add(always.visibleWhen(isScenario, ScenarioBar.of(scenarioBar, fit)), "gapx 12 12");
        add(always.visibleWhen(() -> shows(SituationSource.LIVE), live.panel()), "gapx 12 12");
        JPanel recording =
                RecordingBar.of(recordingBar, AgentRow.of(recordingBar, attachment, keepMoment), openRecording);
        add(always.visibleWhen(() -> shows(SituationSource.RECORDING), recording), "gapx 12 12");
        add(filter, "gapx 12 12");
        add(always.visibleWhen(isScenario, Controls.scrolling(scenarioInputs)), "h 0:0:, growy, pushy");
        add(always.visibleWhen(isGame, Controls.scrolling(liveInputs.list())), "h 0:0:, growy, pushy");
        Supplier<PinnedValues> pins =
                () -> workspace.now().preview().debugSources().pins();
        add(always.visibleWhen(() -> isGame.getAsBoolean() && !pins.get().keys().isEmpty(), pinned));
        workspace.listen(work -> refresh());
    }

    /** Gives the keys to what comes after the choice of source: the list of scenarios or of agents. */
    public void focusChooser() {
        sources.getComponent(sources.getComponentCount() - 1).transferFocus();
    }

    public void focusAddress() {
        attachRow.focusAddress();
    }

    private boolean shows(SituationSource source) {
        return workspace.now().preview().source() == source;
    }

    private JPanel sources() {
        JPanel segments = Controls.styled(
                new JPanel(new MigLayout("insets 2, gap 2 0, fill", "[0:0,grow,fill]", "[fill]")), "well");
        List<JToggleButton> switches = new ArrayList<>();
        for (SituationSource source : SituationSource.values()) {
            String name = NewEntries.capitalised(source.name().toLowerCase(Locale.ROOT));
            JToggleButton segment = Controls.named(Controls.styled(new JToggleButton(name), "segment"), name);
            segment.addActionListener(event -> workspace.showSource(source));
            always.always(() -> segment.setSelected(shows(source)));
            segments.add(segment);
            switches.add(segment);
        }
        ToggleRowFocus.of(switches);
        return segments;
    }

    private void refresh() {
        always.refresh();
        filter.suit(workspace.now());
        if (workspace.now().preview().showsGame()) {
            (shows(SituationSource.LIVE) ? liveBar : recordingBar).refresh();
            pinned.refresh();
            liveInputs.refresh();
        } else {
            scenarioBar.refresh();
            if (!workspace.now().isDragging()) {
                scenarioInputs.refresh();
            }
        }
    }
}
