package dev.ponder.editor.view.situation;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Problem;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.GameCommands;
import dev.ponder.link.Message;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** Says how the link to a game stands, and offers what the game has and the design lacks. */
final class LiveBar {

    private final Bindings bind;
    private final GameCommands remote;
    private final AttachRow attachRow;
    private final JPanel panel = Controls.panel("insets 0, gap 8 5, fillx, wrap", "[0:0,grow,fill]", "");

    LiveBar(Bindings bind, GameCommands remote, AttachRow attachRow, JPanel agentRow) {
        this.bind = bind;
        this.remote = remote;
        this.attachRow = attachRow;
        panel.add(bind.visibleWhen(() -> !hasHeard(), attachRow.panel()));
        panel.add(bind.visibleWhen(this::hasHeard, agentRow));
        panel.add(bind.paragraph("Link state", "caption", this::state));
        panel.add(bind.paragraph(
                "Refusal",
                "caption bad",
                () -> link().map(LiveSnapshot::refusal)
                        .map(refusal -> "The game refused "
                                + (refusal.request().equals(Message.NewDesign.TYPE)
                                        ? "the design"
                                        : "to " + refusal.request())
                                + ": " + refusal.message())
                        .orElse("")));
        panel.add(bind.paragraph(
                "Link fault",
                "caption warning",
                () -> link().map(LiveSnapshot::fault)
                        .or(() -> bind.state().evaluation().situationProblems().stream()
                                .filter(Problem::isError)
                                .map(Problem::message)
                                .findFirst())
                        .map(NewEntries::capitalised)
                        .orElse("")));
        panel.add(NoticeBar.of(
                bind,
                () -> missing().isEmpty()
                        ? ""
                        : "The game sends " + missing().size() + " input"
                                + (missing().size() == 1 ? "" : "s") + " that the design lacks.",
                NoticeBar.answer(
                        "Add them",
                        "Add them to the design, with types and ranges guessed from what was seen.",
                        this::addMissing)));
        BooleanSupplier differs = () -> remote.differingDesign() != null;
        // It takes the place of the line about the design, so that nothing moves when a drag on the timeline begins.
        panel.add(
                NoticeBar.of(
                        bind,
                        () -> Optional.ofNullable(bind.state().preview().storedFrame())
                                .map(moment -> "Looking back at " + Rounding.fixed(moment.time(), 1) + " s.")
                                .orElse(""),
                        NoticeBar.answer(
                                "Show now",
                                "Follow the game again.",
                                () -> bind.workspace().showFrame(null))),
                "hmin 20");
        panel.add(
                NoticeBar.of(
                        bind,
                        this::designState,
                        bind.visibleWhen(
                                () -> differs.getAsBoolean() && GameCommands.can(bind.state(), Message.NewDesign.TYPE),
                                NoticeBar.answer(
                                        "Send mine",
                                        "Make the running game use the design on screen.",
                                        remote::sendDesign)),
                        bind.visibleWhen(
                                differs,
                                NoticeBar.answer(
                                        "Take the game's",
                                        "Replace the design on screen with the game's. Undo brings yours back.",
                                        this::takeDesign))),
                "hmin 20");
    }

    JPanel panel() {
        return panel;
    }

    private Optional<LiveSnapshot> link() {
        return Optional.ofNullable(bind.state().preview().link());
    }

    private boolean hasHeard() {
        return link().filter(link -> link.state() == LinkState.ATTACHED
                        || (link.agent() != null && !link.state().isRefusal()))
                .isPresent();
    }

    private String designState() {
        return link().filter(link -> link.state() == LinkState.ATTACHED
                        && link.design() != null
                        && bind.state().preview().storedFrame() == null)
                .map(link -> link.sending()
                        ? "Sending the design…"
                        : remote.hasDesign() ? "The game has the design on screen." : "Designs differ.")
                .orElse("");
    }

    private String state() {
        if (!attachRow.refusal().isEmpty()) {
            return attachRow.refusal();
        }
        return link().map(link -> link.state() != LinkState.ATTACHED
                        ? link.message() + (link.state() == LinkState.CONNECTING ? "" : ". Ponder keeps trying.")
                        : link.agent() != null && link.chosen() == null ? "This agent is not in the game now." : "")
                .orElse(
                        "Attach to a running game to watch one of its characters think. Live > Run a Sample starts one to try.");
    }

    private List<Input> missing() {
        return link().map(link -> link.inputs().missingFrom(bind.state().catalog()))
                .orElse(List.of());
    }

    private void addMissing() {
        List<Input> missing = missing();
        bind.workspace()
                .edit(
                        "Add the Game's Inputs",
                        design -> design.withInputs(Stream.concat(design.inputs().stream(), missing.stream())
                                .toList()));
    }

    private void takeDesign() {
        Design running = remote.differingDesign();
        if (running != null) {
            bind.workspace().edit("Take the Game's Design", design -> running);
        }
    }
}
