package dev.ponder.editor.view.situation;

import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.link.AgentInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The row that selects an agent of the game or the recording, with the button that saves its frame as a scenario. */
final class AgentRow {
    private AgentRow() {}

    static JPanel of(Bindings bind, LiveLink liveLink, Runnable keepFrame) {
        JPanel row = Controls.panel("insets 0, gap 8 4, fillx", "[0:0,grow,fill][132::,fill]", "");
        JButton chooser = Picker.button("Agent", button -> Picker.show(button, choices(bind, liveLink), false));
        JButton keep = Controls.withTip(
                Controls.button("Keep as scenario", "small", keepFrame),
                "Keep the moment on screen as a test: the goal that wins it now must go on winning.");
        bind.always(() -> {
            Preview preview = bind.state().preview();
            String goal = preview.goal();
            chooser.setText((preview.agent() == null
                            ? "No agents yet"
                            : preview.frameHistory().nameOf(preview.agent()))
                    + (goal == null ? "" : "  ·  " + goal));
            keep.setEnabled(preview.frame() != null);
        });
        row.add(chooser, "wmin 0, h 26!");
        row.add(Controls.named(keep, "Keep the moment"), "h 26!");
        row.add(bind.paragraph("Agent's traits", "caption", () -> traits(bind.state())), "newline, span");
        return row;
    }

    private static String traits(EditorState state) {
        List<String> traits = state.catalog().traitsOf(state.situation());
        return traits.isEmpty() ? "" : "Traits: " + String.join(", ", traits);
    }

    /** Lists the agents in the game now, then those that have left but still have frames, and then the game's other brains. */
    private static List<Picker.Choice> choices(Bindings bind, LiveLink liveLink) {
        Preview preview = bind.state().preview();
        LiveSnapshot link = preview.source() == SituationSource.LIVE ? preview.link() : null;
        Map<String, Picker.Choice> choices = new LinkedHashMap<>();
        BiConsumer<AgentInfo, String> add = (agent, detail) -> choices.putIfAbsent(
                agent.id(),
                new Picker.Choice(
                        agent.label(),
                        detail,
                        () -> agent.id().equals(bind.state().preview().agent()),
                        () -> liveLink.choose(agent.id())));
        if (link != null) {
            link.agents().forEach(agent -> add.accept(agent, agent.task()));
        }
        for (AgentInfo agent : preview.frameHistory().agents()) {
            int frames = preview.frameHistory().track(agent.id()).frames().size();
            if (frames > 0) {
                add.accept(agent, link != null ? "has left" : frames + (frames == 1 ? " frame" : " frames"));
            }
        }
        List<String> brains = link == null ? List.of() : link.otherBrains();
        return Stream.concat(
                        choices.values().stream(),
                        brains.stream()
                                .map(name -> new Picker.Choice(
                                        name + "…", "another design", () -> liveLink.chooseBrain(name))))
                .toList();
    }
}
