package dev.ponder.editor.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** The base of the subcommands: it gives them the terminal. Their help lists options in the order of declaration. */
@Command(sortOptions = false, sortSynopsis = false)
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
