package dev.ponder.editor.view.situation;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Problem;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.timeline.TimeFormat;
import dev.ponder.editor.workspace.GameCommands;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.link.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;

/**
 * The controls for a live game: the connection's state, errors, and offers to bring the design and the game in line.
 */
final class LiveBar {

    private static final int MAX_REFUSAL_LINES = 3;

    private final Bindings bind;
    private final GameCommands game;
    private final AttachRow attachRow;
    private final JPanel panel = Controls.panel("insets 0, gap 8 5, fillx, wrap", "[0:0,grow,fill]", "");

    LiveBar(Bindings bind, GameCommands game, LiveLink liveLink, AttachRow attachRow, JPanel agentRow) {
        this.bind = bind;
        this.game = game;
        this.attachRow = attachRow;
        panel.add(bind.visibleWhen(() -> !hasAgents(), attachRow.panel()));
        panel.add(bind.visibleWhen(this::hasAgents, agentRow));
        panel.add(bind.paragraph("Link state", "caption", this::state));
        panel.add(bind.paragraph("Refusal", "caption bad", this::refusal));
        panel.add(bind.paragraph("Link fault", "caption warning", this::fault));
        String addTip = "Add them to the design, with types and ranges guessed from what was seen.";
        panel.add(NoticeBar.of(
                bind, "Missing inputs", this::missingNotice, NoticeBar.link("Add them", addTip, this::addMissing)));
        // It takes the place of the line about the design, so that nothing moves when a drag on the timeline begins.
        panel.add(NoticeBar.of(bind, "Time", this::timeNotice), "hmin 20");
        String takeTip = "Replace the design on screen with the game's. Undo brings yours back.";
        JButton take = NoticeBar.link("Take the game's", takeTip, this::takeDesign);
        bind.visibleWhen(
                () -> game.differingDesign() != null && liveLink.brainOfDesign().isEmpty(), take);
        String ownTip = "The game runs several designs. Watch the characters of the one on screen.";
        JButton own = NoticeBar.link("Watch this design", ownTip, liveLink::attachToBrainOfDesign);
        bind.visibleWhen(
                () -> game.differingDesign() != null && liveLink.brainOfDesign().isPresent(), own);
        panel.add(NoticeBar.of(bind, "Design", this::designState, own, take), "hmin 20");
    }

    JPanel panel() {
        return panel;
    }

    private Optional<LiveSnapshot> link() {
        return Optional.ofNullable(bind.state().preview().link());
    }

    private boolean hasAgents() {
        return link().filter(link -> link.state() == LinkState.ATTACHED
                        || (link.agent() != null && !link.state().isRefusal()))
                .isPresent();
    }

    private String refusal() {
        return link().map(LiveSnapshot::refusal)
                .map(it -> "The game refused "
                        + (it.request().equals(Message.NewDesign.TYPE) ? "the design" : "to " + it.request()) + ": "
                        + abridged(it.message()))
                .orElse("");
    }

    /** A game that lacks every action of a design says so in a line for each. */
    private static String abridged(String message) {
        List<String> lines = message.lines().toList();
        return lines.size() <= MAX_REFUSAL_LINES + 1
                ? message
                : String.join("\n", lines.subList(0, MAX_REFUSAL_LINES)) + "\nand " + (lines.size() - MAX_REFUSAL_LINES)
                        + " more.";
    }

    private String fault() {
        return link().map(LiveSnapshot::fault)
                .or(() -> bind.state().evaluation().situationProblems().stream()
                        .filter(Problem::isError)
                        .map(Problem::message)
                        .findFirst())
                .map(NewEntries::capitalised)
                .orElse("");
    }

    private String missingNotice() {
        int count = missing().size();
        return count == 0
                ? ""
                : "The game sends " + count + (count == 1 ? " input" : " inputs") + " that the design lacks.";
    }

    private String timeNotice() {
        StoredFrame shown = bind.state().preview().storedFrame();
        return shown == null ? "" : "Looking back at " + TimeFormat.time(shown.time(), 1) + ".";
    }

    private String designState() {
        Preview preview = bind.state().preview();
        LiveSnapshot link = preview.link();
        if (link == null
                || link.state() != LinkState.ATTACHED
                || link.design() == null
                || preview.storedFrame() != null) {
            return "";
        }
        String comparison = game.hasDesign() ? "The game has the design on screen." : "Designs differ.";
        return link.sending() ? "Sending the design…" : comparison;
    }

    private String state() {
        if (!attachRow.refusal().isEmpty()) {
            return attachRow.refusal();
        }
        LiveSnapshot link = bind.state().preview().link();
        if (link == null) {
            return "Attach to a running game to watch one of its characters think. Live > Run a Sample starts one to try.";
        }
        if (link.state() != LinkState.ATTACHED) {
            return link.message() + (link.state() == LinkState.CONNECTING ? "" : ". Ponder keeps trying.");
        }
        return link.agent() != null && link.chosen() == null ? "This agent is not in the game now." : "";
    }

    private List<Input> missing() {
        return link().map(link -> link.inputs().missingFrom(bind.state().catalog()))
                .orElse(List.of());
    }

    private void addMissing() {
        bind.workspace().commitPendingEdit();
        List<Input> inputs = Stream.concat(bind.state().design().inputs().stream(), missing().stream())
                .toList();
        bind.workspace().edit("Add the Game's Inputs", design -> design.withInputs(inputs));
    }

    private void takeDesign() {
        Design running = game.differingDesign();
        if (running != null) {
            bind.workspace().replaceDesign("Take the Game's Design", running);
        }
    }
}
