package dev.ponder.editor.view.situation;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Design;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.DesignComparison;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JPanel;

/** Opens a recording, and says what it holds. */
final class RecordingBar {
    private RecordingBar() {}

    static JPanel of(Bindings bind, JPanel agentRow, Runnable open) {
        DesignComparison likeness = new DesignComparison();
        Supplier<Optional<Recording>> recording =
                () -> Optional.ofNullable(bind.state().preview().debugSources().recording());
        Supplier<Optional<Design>> differing = () -> recording
                .get()
                .map(Recording::design)
                .filter(design -> !likeness.actAlike(design, bind.state().design()));
        JPanel panel = Controls.panel("insets 0, gap 8 5, fillx, wrap", "[0:0,grow,fill]", "");
        panel.add(
                bind.visibleWhen(() -> recording.get().isEmpty(), Controls.button("Open a recording…", "small", open)),
                "h 26!");
        panel.add(
                bind.paragraph(
                        "Recording hint",
                        "caption",
                        () -> recording.get().isPresent()
                                ? ""
                                : "Play back what a game did, under the design on screen. To make a recording, attach to a game and click Record."));
        panel.add(bind.visibleWhen(() -> recording.get().isPresent(), agentRow));
        panel.add(NoticeBar.of(
                bind,
                () -> recording.get().map(RecordingBar::describe).orElse(""),
                NoticeBar.answer("Open…", "Open another recording in its place.", open)));
        panel.add(bind.paragraph(
                "Recording fault",
                "caption warning",
                () -> recording.get().stream()
                        .flatMap(opened -> opened.faults().stream())
                        .limit(2)
                        .map(NewEntries::capitalised)
                        .collect(joining("\n"))));
        panel.add(NoticeBar.of(
                bind,
                () -> differing.get().isPresent() ? "It was recorded under another design." : "",
                NoticeBar.answer(
                        "Take that one",
                        "Replace the design on screen with the recording's. Undo brings yours back.",
                        () -> differing
                                .get()
                                .ifPresent(recorded ->
                                        bind.workspace().edit("Take the Recording's Design", design -> recorded)))));
        return panel;
    }

    private static String describe(Recording recording) {
        int frames = recording.history().tracks().values().stream()
                .mapToInt(track -> track.frames().size())
                .sum();
        return String.format(
                Locale.ROOT,
                "%,d %s in %s",
                frames,
                frames == 1 ? "frame" : "frames",
                recording.file().getFileName());
    }
}
