package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Problem;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.analysis.check.Finding;
import dev.ponder.editor.analysis.check.WinShares;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.SituationJson;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Formats the output of {@code ponder check} for one design, as text or as JSON. */
record CheckReport(Path file, CheckResults checkResults, List<Finding> findings) {

    long errors() {
        return findings.stream().filter(finding -> finding.problem().isError()).count();
    }

    String json() {
        WinShares shares = checkResults.shares();
        return JsonLayout.line(new JsonObject()
                .put("file", file.toString())
                .put("problems", JsonObject.array(findings, this::json))
                .put("sample", shares.sample())
                .put(
                        "shares",
                        JsonObject.array(
                                shares.goals(),
                                share -> new JsonObject()
                                        .put("goal", share.goal())
                                        .put("wins", share.wins())
                                        .put("share", shares.share(share.wins()))
                                        .json()))
                .put("unsettled", checkResults.unsettled())
                .json());
    }

    void print(Terminal terminal) {
        long warnings = findings.size() - errors();
        terminal.print(
                findings.isEmpty() ? Terminal.Tone.GOOD : errors() > 0 ? Terminal.Tone.BAD : Terminal.Tone.STRONG,
                file + ": "
                        + (findings.isEmpty()
                                ? "no problems"
                                : counted(errors(), "error") + ", " + counted(warnings, "warning")));
        for (Finding finding : findings) {
            Problem problem = finding.problem();
            terminal.print(
                    problem.isError() ? Terminal.Tone.BAD : Terminal.Tone.PLAIN,
                    "  " + problem.severity().word() + ": " + problem.describe(checkResults.design()));
        }
        if (!checkResults.shares().goals().isEmpty()) {
            printShares(terminal, checkResults.shares());
        }
    }

    private JsonNode json(Finding finding) {
        Problem problem = finding.problem();
        return new JsonObject()
                .put("severity", problem.severity().word())
                .put("where", checkResults.design().describe(problem.place()))
                .put("message", problem.message())
                .optional(
                        "example",
                        finding.example(),
                        example ->
                                SituationJson.write(example, new JsonObject()).json())
                .json();
    }

    private void printShares(Terminal terminal, WinShares shares) {
        TextTable table = new TextTable(-1);
        ObjIntConsumer<String> addRow = (goal, wins) -> table.add(
                Terminal.Tone.PLAIN,
                "    " + goal,
                "%5s".formatted(shares.percent(wins)),
                RankingTable.thickBar(shares.share(wins)));
        shares.goals().forEach(share -> addRow.accept(share.goal(), share.wins()));
        if (shares.idle() > 0) {
            addRow.accept("(no goal)", shares.idle());
        }
        terminal.print(
                Terminal.Tone.FAINT,
                "  Share of wins in a sample of " + WinShares.count(shares.sample()) + " situations:");
        table.print(terminal::print);
        if (checkResults.unsettled() > 0) {
            terminal.print(
                    Terminal.Tone.FAINT,
                    "  The search for a win was cut short for " + counted(checkResults.unsettled(), "goal")
                            + " with none.");
        }
    }

    private static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
