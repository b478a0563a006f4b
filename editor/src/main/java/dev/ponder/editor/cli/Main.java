package dev.ponder.editor.cli;

import dev.ponder.editor.live.GameAddress;
import dev.ponder.file.UnreadableException;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Runs a command line, and turns whatever goes wrong into one message and an exit status. */
public final class Main {
    static final int DONE = 0;
    static final int FELL_SHORT = 1;
    static final int BAD_INPUT = 2;

    private Main() {}

    public static void main(String[] args) {
        Terminal terminal = new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), System.err, TerminalCapabilities.detect());
        System.exit(run(terminal, args));
    }

    static int run(Terminal terminal, String... args) {
        try {
            BadInputException.requireLegible(args);
            int status = isOneFile(args)
                    ? WindowLauncher.open(Path.of(args[0]))
                    : commandLine(terminal).execute(args);
            terminal.flush();
            return status;
        } catch (RuntimeException | VirtualMachineError e) {
            return reportFailure(terminal, e);
        }
    }

    /** Opening a file skips picocli, whose setup is a sixth of the start time. No command has a dot in its name. */
    private static boolean isOneFile(String... args) {
        return args.length == 1 && args[0].contains(".") && !args[0].startsWith("-") && new File(args[0]).isFile();
    }

    private static CommandLine commandLine(Terminal terminal) {
        return new CommandLine(new PonderCommand(terminal))
                .registerConverter(Path.class, text -> converted(Path::of, text))
                .registerConverter(GameAddress.class, text -> converted(GameAddress::parse, text))
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(24)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(terminal.writer())
                .setParameterExceptionHandler((error, given) -> reportUsageError(terminal, error))
                .setExecutionExceptionHandler((failure, command, parsed) -> reportFailure(terminal, failure));
    }

    private static <T> T converted(Function<String, T> converter, String text) {
        try {
            return converter.apply(text);
        } catch (IllegalArgumentException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }

    private static int reportUsageError(Terminal terminal, CommandLine.ParameterException error) {
        List<String> suggestions = error instanceof CommandLine.UnmatchedArgumentException unmatched
                ? unmatched.getSuggestions()
                : List.of();
        terminal.complain(List.of(
                error.getMessage() + (suggestions.isEmpty() ? "" : "; did you mean " + suggestions.get(0) + "?"),
                "See \"" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help\"."));
        return BAD_INPUT;
    }

    private static int reportFailure(Terminal terminal, Throwable failure) {
        if (failure instanceof BadInputException bad) {
            terminal.complain(bad.lines());
        } else if (failure instanceof UnreadableException) {
            terminal.complain(List.of(String.valueOf(failure.getMessage())));
        } else if (failure instanceof OutOfMemoryError) {
            terminal.complain(List.of("there is not enough memory; give Java more with -Xmx in JAVA_TOOL_OPTIONS"));
        } else {
            terminal.complain(List.of("a fault in Ponder itself: " + failure
                    + Stream.of(failure.getStackTrace())
                            .findFirst()
                            .map(place -> " in " + place)
                            .orElse("")));
        }
        return BAD_INPUT;
    }
}
