package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The top-level command. It lists the subcommands, and opens the editor if none is given. */
@Command(
        name = "ponder",
        description = "Design game AI with utility curves, and watch it think in a running game.",
        subcommands = {
            DemoCommand.class,
            RankCommand.class,
            PlanCommand.class,
            MapCommand.class,
            WhyCommand.class,
            SimulateCommand.class,
            TestCommand.class,
            CheckCommand.class,
            FitCommand.class,
            DiffCommand.class,
            MergeCommand.class,
            WatchCommand.class,
            ReplayCommand.class,
            CompileCommand.class,
            TraceCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            SampleCommand.class
        },
        footer = "%nExit status: 0 done, 1 a test failed, 2 bad input or usage.")
final class PonderCommand implements Callable<Integer> {
    final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    @Parameters(
            paramLabel = "DESIGN",
            arity = "0..1",
            description =
                    "With no command, the editor opens, on this design, recording or Curvature project if one is given.")
    @Nullable
    Path design;

    PonderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (version) {
            terminal.print("Ponder "
                    + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)"));
            return Main.DONE;
        }
        if (design == null) {
            return WindowLauncher.run(editor -> {});
        }
        if (design.toString().matches("\\p{Alpha}+") && !Files.exists(design)) {
            throw new BadInputException(List.of(
                    "there is no command or file " + Names.quoted(design.toString())
                            + Names.suggestion(
                                    design.toString(), spec.subcommands().keySet()),
                    "See \"ponder --help\"."));
        }
        return WindowLauncher.open(design);
    }
}
