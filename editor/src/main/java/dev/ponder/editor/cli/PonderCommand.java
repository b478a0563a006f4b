package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The root of the commands, which reach the terminal through it. */
@Command(
        name = "ponder",
        description = "Design game AI with utility curves, and watch it think in a running game.",
        subcommands = {RankCommand.class, TestCommand.class, WatchCommand.class, SampleCommand.class},
        footer = "%nExit status: 0 done, 1 a test fell short, 2 bad input or usage.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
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

    PonderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (version) {
            terminal.print("Ponder "
                    + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)"));
        } else {
            spec.commandLine().getUsageMessage().lines().forEach(terminal::print);
        }
        return Main.DONE;
    }
}
