package dev.ponder.editor.view.timeline;

import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.Breakpoints;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import java.awt.BorderLayout;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The Timeline tab: the goals that the game chose for an agent, above each goal's score under the edited design. */
@SuppressWarnings("serial")
public final class TimelinePanel extends JPanel {
    private final transient Workspace workspace;
    private final TimelinePlot plot;
    private final OscillationNotice notice;
    private final JButton back;
    private final JLabel empty = Controls.named(Controls.label("", "muted"), "No timeline");

    public TimelinePanel(Workspace workspace, Breakpoints breakpoints) {
        super(new BorderLayout());
        this.workspace = workspace;
        Controls.styled(this, "canvas");
        notice = new OscillationNotice(workspace);
        plot = new TimelinePlot(workspace, breakpoints, this::follow);
        back = backButton(plot.navigation()::backToNow);
        plot.setLayout(new MigLayout("insets 0, hidemode 3"));
        plot.add(back, "pos n n (100%-6) (100%-2), h 20!");
        plot.add(empty, "pos 0.5al 0.45al, wmax 94%");
        plot.add(
                Controls.withTip(
                        Controls.opener("Inputs…", "link caption", plot::chooseInputs),
                        "Choose inputs to draw under the scores."),
                "pos 2 n n (100%-3), h 18!");
        add(plot);
        add(notice, BorderLayout.SOUTH);
        workspace.listen(state -> plot.refresh());
    }

    TimelineNavigation navigation() {
        return plot.navigation();
    }

    static JButton backButton(Runnable action) {
        JButton button = Controls.withTip(
                Controls.button("Back to now", "primary small", action), "Follow the running game again (End)");
        button.setFocusable(false);
        return button;
    }

    /** Returns why the selected agent has no frames, and how to get some. */
    static String whyEmpty(Preview preview) {
        if (preview.timelineSource() == SituationSource.RECORDING) {
            return "Open a recording that has frames, and its agents' past shows here.";
        }
        return preview.link() == null
                ? "Attach to a game or open a recording, and an agent's past shows here."
                : "Waiting for the game's first frame of this agent.";
    }

    private void follow() {
        Preview preview = workspace.now().preview();
        boolean none = preview.track().frames().isEmpty();
        empty.setText(none ? whyEmpty(preview) : "");
        empty.setVisible(none);
        back.setVisible(plot.navigation().isBehind());
        TimelineImage image = plot.image();
        notice.show(
                image == null || none
                        ? null
                        : image.oscillationNear(plot.navigation().cursorTime()));
    }
}
