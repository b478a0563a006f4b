package dev.ponder.editor.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** A command that uses the terminal. Its help lists the options in the order in which they are declared. */
@Command(sortOptions = false, sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand root;

    /** Returns the exit status. */
    abstract int run(Terminal terminal);

    @Override
    public final Integer call() {
        return run(root.terminal);
    }
}
