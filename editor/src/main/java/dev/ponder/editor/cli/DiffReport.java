package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.check.WinnerShifts;
import dev.ponder.editor.comparison.BehaviourDiff;
import dev.ponder.editor.comparison.DesignDiff;
import java.util.regex.Pattern;

/** Prints a diff for people, as plain text or as Markdown. */
record DiffReport(Terminal terminal, boolean markdown) {
    private static final Pattern TICKS = Pattern.compile("`+");

    void print(DesignDiff diff, BehaviourDiff behaviour) {
        if (diff.changes().isEmpty()) {
            terminal.print("No changes.");
            return;
        }
        heading(diff.changes().size() == 1 ? "1 change" : diff.changes().size() + " changes");
        diff.changes().forEach(change -> item(change.location().brief(), change.text()));
        terminal.print("");
        int flips = behaviour.scenarios().size();
        heading(
                flips == 0
                        ? "No scenario comes out differently"
                        : flips == 1 ? "1 scenario comes out differently" : flips + " scenarios come out differently");
        behaviour.scenarios().forEach(flip -> item(flip.name(), flip.describe()));
        terminal.print("");
        WinnerShifts shifts = behaviour.shifts();
        heading(shifts.total());
        for (int i = 0; i < behaviour.examples().size(); i++) {
            String example = behaviour.examples().get(i);
            item(
                    shifts.shifts().get(i).label(),
                    shifts.percent(shifts.shifts().get(i).count()) + (example.isEmpty() ? "" : ", as with " + example));
        }
        int rarer = shifts.shifts().size() - behaviour.examples().size();
        if (rarer > 0) {
            terminal.print((markdown ? "- " : "  ") + "and " + rarer + " rarer");
        }
    }

    private void heading(String text) {
        terminal.print(markdown ? Terminal.Tone.PLAIN : Terminal.Tone.STRONG, (markdown ? "### " : "") + text);
    }

    private void item(String subject, String text) {
        terminal.print(markdown ? "- " + code(subject) + ": " + code(text) : "  " + subject + ": " + text);
    }

    /** Only in a code span does a user's text stay text on every host, where even an escaped @name notifies someone. */
    private static String code(String text) {
        String fence = "`"
                .repeat(1
                        + TICKS.matcher(text)
                                .results()
                                .mapToInt(run -> run.group().length())
                                .max()
                                .orElse(0));
        String padding = fence.length() > 1 || text.isBlank() ? " " : "";
        return fence + padding + text + padding + fence;
    }
}
