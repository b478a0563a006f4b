package dev.ponder.editor.view.situation;

import dev.ponder.design.NearMisses;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.ToggleRowFocus;
import dev.ponder.editor.workspace.Evaluation;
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
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** The panel that switches between a scenario, a live game and a recording, and shows the situation's values. */
@SuppressWarnings("serial")
public final class SituationPanel extends JPanel {
    private final transient Workspace workspace;
    private final transient Bindings commonBindings;
    private final transient Bindings scenarioBindings;
    private final transient Bindings liveBindings;
    private final transient Bindings recordingBindings;
    private final transient AttachRow attachRow;
    private final JPanel sources;
    private final PinnedInputs pinned;
    private final InputFilter filter = new InputFilter(this::refresh);
    private final ScenarioInputs scenarioInputs;
    private final transient LiveInputs liveInputs;

    public SituationPanel(
            Workspace workspace,
            LiveLink liveLink,
            GameCommands game,
            Settings settings,
            Runnable openRecording,
            Runnable fit,
            Runnable keepFrame,
            Runnable keepVariant) {
        super(new MigLayout("insets 10 0 0 0, gap 0 7, fillx, wrap, hidemode 3", "[0:0,grow,fill]", ""));
        this.workspace = workspace;
        commonBindings = new Bindings(workspace);
        scenarioBindings = new Bindings(workspace);
        liveBindings = new Bindings(workspace);
        recordingBindings = new Bindings(workspace);
        attachRow = new AttachRow(liveBindings, liveLink, settings);
        LiveBar live =
                new LiveBar(liveBindings, game, liveLink, attachRow, AgentRow.of(liveBindings, liveLink, keepFrame));
        pinned = new PinnedInputs(workspace);
        scenarioInputs = new ScenarioInputs(workspace, filter);
        liveInputs = new LiveInputs(workspace, filter);
        BooleanSupplier isScenario = () -> shows(SituationSource.SCENARIO);
        BooleanSupplier isGame = () -> !shows(SituationSource.SCENARIO);
        sources = sources();
        add(sources, "gapx 12 12, h 30!");
        add(commonBindings.visibleWhen(isScenario, ScenarioBar.of(scenarioBindings, fit, keepVariant)), "gapx 12 12");
        add(commonBindings.visibleWhen(() -> shows(SituationSource.LIVE), live.panel()), "gapx 12 12");
        JPanel recording =
                RecordingBar.of(recordingBindings, AgentRow.of(recordingBindings, liveLink, keepFrame), openRecording);
        add(commonBindings.visibleWhen(() -> shows(SituationSource.RECORDING), recording), "gapx 12 12");
        add(commonBindings.paragraph("Near misses", "caption warning", this::nearMisses), "gapx 12 12");
        add(filter, "gapx 12 12");
        add(commonBindings.visibleWhen(isScenario, Controls.scrolling(scenarioInputs)), "h 0:0:, growy, pushy");
        add(commonBindings.visibleWhen(isGame, Controls.scrolling(liveInputs.list())), "h 0:0:, growy, pushy");
        Supplier<PinnedValues> pins =
                () -> workspace.now().preview().debugSources().pins();
        add(commonBindings.visibleWhen(
                () -> isGame.getAsBoolean() && !pins.get().keys().isEmpty(), pinned));
        workspace.listen(state -> refresh());
    }

    /** Focuses the list of scenarios or of agents. */
    public void focusChooser() {
        sources.getComponent(sources.getComponentCount() - 1).transferFocus();
    }

    public void focusAddress() {
        attachRow.focusAddress();
    }

    private String nearMisses() {
        Evaluation evaluation = workspace.now().evaluation();
        return NearMisses.in(evaluation.scorer().catalog(), evaluation.situation()).stream()
                .limit(3)
                .map(NewEntries::capitalised)
                .collect(Collectors.joining("\n"));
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
            commonBindings.always(() -> segment.setSelected(shows(source)));
            segments.add(segment);
            switches.add(segment);
        }
        ToggleRowFocus.of(switches);
        return segments;
    }

    private void refresh() {
        commonBindings.refresh();
        filter.updateVisibility(workspace.now());
        if (workspace.now().preview().showsGame()) {
            (shows(SituationSource.LIVE) ? liveBindings : recordingBindings).refresh();
            pinned.refresh();
            liveInputs.refresh();
        } else {
            scenarioBindings.refresh();
            if (!workspace.now().isDragging()) {
                scenarioInputs.refresh();
            }
        }
    }
}
