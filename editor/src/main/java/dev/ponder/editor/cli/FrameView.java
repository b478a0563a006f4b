package dev.ponder.editor.cli;

import dev.ponder.editor.explain.Ranking;
import dev.ponder.link.Frame;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The output formats of {@code ponder watch}. */
interface FrameView {
    void show(Frame frame, Ranking ranking);

    /** A line of JSON for each frame. */
    static FrameView json(Terminal terminal) {
        return (frame, ranking) -> terminal.print(RankingJson.line(ranking, RankingJson.about(frame)));
    }

    /** A table for each frame, one below the other. */
    static FrameView tables(Terminal terminal) {
        return (frame, ranking) -> {
            RankingTable.print(terminal::print, FrameText.title(frame), ranking, null);
            Stream.concat(
                            Stream.of(FrameText.choice(frame, ranking), FrameText.plan(frame)),
                            frame.events().stream().map(FrameText::event))
                    .filter(line -> !line.isEmpty())
                    .forEach(line -> terminal.print("  " + line));
            terminal.print("");
        };
    }

    /** One table, redrawn. What the game does comes first, where a tall table cannot push it out of sight. */
    static FrameView table(AlternateScreen screen) {
        return new FrameView() {
            private String latestEvent = "";

            @Override
            public void show(Frame frame, Ranking ranking) {
                frame.events().forEach(event -> latestEvent = FrameText.event(event));
                List<AlternateScreen.Line> page = new ArrayList<>();
                Stream.of(FrameText.choice(frame, ranking), FrameText.plan(frame), latestEvent)
                        .forEach(line -> page.add(new AlternateScreen.Line(Terminal.Tone.PLAIN, line)));
                RankingTable.print(
                        (tone, text) -> page.add(new AlternateScreen.Line(tone, text)),
                        FrameText.title(frame),
                        ranking,
                        null);
                screen.show(page);
            }
        };
    }

    /** A line for each of the first hundred agents, redrawn. */
    static FrameView agentList(AlternateScreen screen) {
        Map<String, AlternateScreen.Line> lines = new LinkedHashMap<>();
        return (frame, ranking) -> {
            if (lines.size() < 100 || lines.containsKey(frame.agent())) {
                String choice = FrameText.choice(frame, ranking);
                lines.put(
                        frame.agent(),
                        new AlternateScreen.Line(
                                Terminal.Tone.PLAIN,
                                RankingTable.headline(FrameText.title(frame), ranking)
                                        + (choice.isEmpty() ? "" : "; " + choice)));
                screen.show(List.copyOf(lines.values()));
            }
        };
    }
}
