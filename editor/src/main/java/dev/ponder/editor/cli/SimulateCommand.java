package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.chart.Png;
import dev.ponder.editor.chart.Theme;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.simulation.InputExtremes;
import dev.ponder.editor.simulation.RunRecorder;
import dev.ponder.editor.simulation.RunSamples;
import dev.ponder.editor.simulation.Simulation;
import dev.ponder.editor.simulation.SimulationReport;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.view.simulate.SimulationPicture;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.ValueJson;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ponder simulate}: plays a scenario forward, and says how the time was spent. */
@Command(name = "simulate", description = "Play a scenario forward with no game, and show how the time is spent.")
final class SimulateCommand extends Subcommand {
    @Parameters(paramLabel = "DESIGN", description = "The design file.")
    Path design;

    @Mixin
    ScenarioOptions start;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "How long to play, such as 600 or 24h; the scenario's, or 600.")
    @Nullable
    String seconds;

    @Option(
            names = "--tick",
            paramLabel = "S",
            description = "The length of a tick; the scenario's, or a 10,000th of the seconds.")
    @Nullable
    String tick;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many runs, with the seeds 1 to N; the scenario's, or 1.")
    @Nullable
    Integer runs;

    @Option(names = "--record", paramLabel = "FILE", description = "Write the first run as a recording.")
    @Nullable
    Path record;

    @Option(names = "--out", paramLabel = "FILE.png", description = "Draw the first run's timeline.")
    @Nullable
    Path out;

    @Option(names = "--json", description = "Print a line of JSON for each run.")
    boolean json;

    @Override
    int run(Terminal terminal) {
        OutputFile recording = record == null ? null : OutputFile.of("--record", record);
        OutputFile picture = out == null ? null : OutputFile.of("--out", out);
        if (picture != null && (!Names.key(String.valueOf(out)).endsWith(".png") || Objects.equals(out, record))) {
            throw picture.error("the name must end in .png, and differ from that of --record");
        }
        WarningPrinter warnings = new WarningPrinter(terminal);
        Scorer scorer = warnings.compile(design);
        SelectedSituation situation = start.read(scorer.catalog(), warnings);
        Scenario scenario = start.chosen(scorer.catalog());
        SimulationSettings settings = withFlags(scenario == null ? SimulationSettings.DEFAULT : scenario.simulation());
        Simulation simulation = new Simulation(scorer, situation.situation(), settings, Expectation.NONE, () -> {});
        if (recording != null) {
            recording.write(path ->
                    AtomicFile.write(path, stream -> RunRecorder.record(simulation, situation.title(), stream)));
        }
        if (picture != null) {
            System.setProperty("java.awt.headless", "true");
            Theme.LIGHT.apply();
            picture.write(path -> Png.save(SimulationPicture.of(scorer, situation.situation(), settings), path));
        }
        if (json) {
            simulation.forEachRun(
                    seed -> InputExtremes.play(simulation, seed),
                    run -> terminal.print(JsonLayout.line(json(simulation, run))));
        } else {
            TimeBars.print(
                    situation.title(),
                    new SimulationReport(simulation, new RunSamples.Request(0, 0, List.of()), true),
                    terminal);
        }
        return Main.DONE;
    }

    private SimulationSettings withFlags(SimulationSettings given) {
        SimulationSettings settings = new SimulationSettings(
                seconds == null ? given.seconds() : seconds("--seconds", seconds),
                tick == null ? given.tick() : Double.valueOf(seconds("--tick", tick)),
                requireNonNullElse(runs, given.runs()),
                given.events());
        String mistake = settings.mistake();
        if (mistake != null) {
            throw new BadInputException(mistake);
        }
        return settings;
    }

    private static double seconds(String option, String text) {
        return TimeText.parse(text)
                .orElseThrow(() -> new BadInputException(option + ": " + TimeText.whyNotADuration(text)));
    }

    private static JsonNode json(Simulation simulation, InputExtremes.Run run) {
        JsonObject time = new JsonObject();
        JsonObject starts = new JsonObject();
        for (int goal : simulation.goals()) {
            time.put(simulation.name(goal), run.result().time().get(goal));
            starts.put(simulation.name(goal), run.result().starts().get(goal).doubleValue());
        }
        JsonObject inputs = new JsonObject();
        for (InputExtremes.Extremes seen : run.inputs()) {
            inputs.put(
                    seen.input(),
                    new JsonObject()
                            .put("min", number(seen.min()))
                            .put("max", number(seen.max()))
                            .put("end", number(seen.end()))
                            .json());
        }
        return new JsonObject()
                .put("seed", run.result().seed())
                .put("seconds", simulation.settings.seconds())
                .put("time", time.json())
                .put("idle", run.result().idle())
                .put("starts", starts.json())
                .put("inputs", inputs.json())
                .json();
    }

    /** The last digits only show the rounding of thousands of sums. */
    private static JsonNode number(double value) {
        return ValueJson.write(Double.isNaN(value) ? Value.UNKNOWN : new Value.Scalar(Rounding.significant(value, 11)));
    }
}
