package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCommandTest {
    @TempDir
    Path folder;

    private static String at(Path report, String path) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        path,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(report.toFile()));
    }

    @Test
    void passes() throws IOException {
        assertThat(CommandRun.of("test", CommandRun.save(folder, "d.json", CommandRun.DESIGN)))
                .isEqualTo(new CommandRun(0, "2 passed, 0 failed\n", ""));
    }

    @Test
    void reportsEachFailureOfEveryDesign() throws Exception {
        Path good = CommandRun.save(folder, "good.json", CommandRun.DESIGN);
        Path bad = CommandRun.save(
                folder,
                "bad.json",
                CommandRun.DESIGN
                        .replace("'winner': 'Patrol'", "'winner': 'Rest'")
                        .replace("Quiet", "<a>&]]>\\u0000\\uffffé"));
        Path report = folder.resolve("reports/ponder.xml");
        CommandRun run = CommandRun.of("test", good, bad, "--junit", report);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("bad.json: scenario \"<a>", "expected \"Rest\" to win, but \"Patrol\" won")
                .endsWith("3 passed, 1 failed\n");
        assertThat(at(report, "concat(/*/@tests, ' ', /*/@failures, ' ', count(//testsuite))"))
                .isEqualTo("4 1 2");
        assertThat(at(report, "//testcase[failure]/@name")).isEqualTo("<a>&]]>\\u0000\\uffffé");
        assertThat(at(report, "//failure")).contains("\"Patrol\" won");
    }

    @Test
    void checksAnExpectedPlan() throws Exception {
        Path design = CommandRun.save(
                folder,
                "d.json",
                CommandRun.DESIGN
                        .replace("'winner': 'Patrol'", "'plan': ['Patrol']")
                        .replace("'winner': 'Chase'", "'winner': 'Chase', 'plan': []"));
        CommandRun run = CommandRun.of("test", design, "--junit", folder.resolve("r.xml"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("expected no steps, but the plan of \"Chase\" on \"a\" is \"Chase\"")
                .endsWith("1 passed, 1 failed\n");
        assertThat(at(folder.resolve("r.xml"), "//testcase[failure]/@name")).isEqualTo("Theft");
    }

    @Test
    void warnsOfAnExpectedWinnerThatHasNoPlan() throws IOException {
        Path design = CommandRun.save(
                folder,
                "d.json",
                CommandRun.DESIGN.replace(
                        "'weight': 0.25,", "'weight': 0.25, 'pre': [{'input': 'mood', 'value': 'wary'}],"));
        String warning = "scenario \"Quiet\": \"Patrol\" wins as expected, but would never run: it has no plan";

        assertThat(CommandRun.of("test", design))
                .isEqualTo(new CommandRun(0, "2 passed, 0 failed\n", "warning: " + design + ": " + warning + "\n"));
        assertThat(CommandRun.of("check", design).out()).contains(warning);
    }

    @Test
    void writesResultsWithSemicolons() throws IOException {
        CommandRun.of(
                "test",
                CommandRun.save(folder, "d.json", CommandRun.DESIGN),
                "--csv",
                folder.resolve("r.csv"),
                "--semicolons");

        assertThat(folder.resolve("r.csv")).content().contains(";passed;;0;0,25;");
    }

    @Test
    void saysWhenThereIsNothingToCheck() throws IOException {
        assertThat(CommandRun.of("test", CommandRun.save(folder, "d.json", "{'format': 1}"))
                        .err())
                .contains("no scenario expects anything");
    }

    @Test
    void neverWritesTheReportOverADesign() throws IOException {
        Path first = CommandRun.save(folder, "a.ponder.json", CommandRun.DESIGN);
        CommandRun.of("test", "--junit", first, CommandRun.save(folder, "b.ponder.json", CommandRun.DESIGN))
                .assertRefused("overwrite");
        assertThat(first).content().contains("Patrol");
    }
}
