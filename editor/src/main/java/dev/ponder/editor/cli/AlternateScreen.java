package dev.ponder.editor.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Redraws pages of text on the terminal's alternate screen buffer. It does not need the terminal's size: line wrap is
 * off and no line feed is sent, so nothing scrolls.
 */
final class AlternateScreen implements AutoCloseable {
    private static final String ENTER = "\033[?1049h\033[?25l\033[?7l\033[H";
    private static final String LEAVE = "\033[?7h\033[?25h\033[?1049l";
    private static final String BEGIN_UPDATE = "\033[?2026h";
    private static final String END_UPDATE = "\033[?2026l";
    private static final int MAX_ROWS = 300;
    private static final int MAX_NOTES = 200;

    record Line(Terminal.Tone tone, String text) {}

    private final Terminal terminal;
    private final Deque<String> notes = new ArrayDeque<>();
    private List<Line> page = List.of();
    private boolean entered;
    private boolean closed;

    AlternateScreen(Terminal terminal) {
        this.terminal = terminal;
    }

    synchronized void show(List<Line> lines) {
        if (closed) {
            return;
        }
        if (!entered) {
            entered = true;
            terminal.divertNotes(this::note);
            terminal.write(ENTER);
        }
        page = lines;
        draw();
    }

    /** Returns to the normal screen, and prints the last page and the notes there. */
    @Override
    public synchronized void close() {
        closed = true;
        if (entered) {
            entered = false;
            terminal.divertNotes(null);
            terminal.write(LEAVE);
            page.forEach(line -> terminal.print(line.tone(), line.text()));
            terminal.flush();
            notes.forEach(terminal::note);
        }
    }

    private synchronized void note(String note) {
        if (closed) {
            terminal.note(note);
            return;
        }
        if (notes.size() == MAX_NOTES) {
            notes.removeFirst();
        }
        notes.add(note);
        draw();
    }

    private void draw() {
        List<Line> rows = new ArrayList<>();
        rows.add(
                notes.isEmpty()
                        ? new Line(Terminal.Tone.FAINT, "Ctrl-C stops watching")
                        : new Line(Terminal.Tone.PLAIN, notes.getLast()));
        rows.addAll(page.subList(0, Math.min(page.size(), MAX_ROWS)));
        StringBuilder text =
                new StringBuilder(BEGIN_UPDATE).append(moveTo(rows.size() + 1)).append("\033[J");
        // Rows past the end all land on the last one, so the page is drawn from the bottom up.
        for (int row = rows.size(); row > 0; row--) {
            Line line = rows.get(row - 1);
            // With wrap off, a long line's overflow is written to the last column. The space erases it.
            text.append(moveTo(row))
                    .append(terminal.styled(line.tone(), line.text()))
                    .append(" \033[K");
        }
        terminal.write(text.append(END_UPDATE).toString());
        terminal.flush();
    }

    private static String moveTo(int row) {
        return "\033[" + row + ";1H";
    }
}
