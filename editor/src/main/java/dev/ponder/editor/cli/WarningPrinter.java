package dev.ponder.editor.cli;

import dev.ponder.design.Design;
import dev.ponder.design.Problem;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.explain.Scorer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Prints each distinct warning once, up to a limit, since a file or a game may repeat a mistake in every frame. */
final class WarningPrinter {
    private static final int MAX_WARNINGS = 100;

    private final Terminal terminal;
    private final Set<String> printed = new HashSet<>();

    WarningPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The place is computed lazily, because finding a line means reading the file again. */
    void add(Supplier<String> place, String message) {
        if (!isFull() && printed.add(message)) {
            terminal.warn(isFull() ? "there are more warnings, which are not shown" : place.get() + ": " + message);
        }
    }

    /** Returns whether no more will be shown, so that there is no need to look for any. */
    boolean isFull() {
        return printed.size() > MAX_WARNINGS;
    }

    /** Throws if any of the problems is an error, and otherwise prints them. */
    void require(Supplier<String> place, List<Problem> problems) {
        List<String> errors =
                problems.stream().filter(Problem::isError).map(Problem::message).toList();
        throwIfAny(place, errors);
        problems.forEach(problem -> add(place, problem.message()));
    }

    /** Compiles a design and prints its warnings, or throws, naming every error. */
    Scorer compile(String source, Design design) {
        Scorer scorer = new Scorer(design);
        throwIfAny(
                () -> source,
                scorer.check().errors().stream()
                        .map(error -> error.describe(design))
                        .toList());
        scorer.check()
                .problems()
                .forEach(problem -> add(() -> source + ": " + design.describe(problem.place()), problem.message()));
        return scorer;
    }

    Scorer compile(Path file) {
        return compile(file.toString(), DesignFile.read(file));
    }

    private static void throwIfAny(Supplier<String> place, List<String> errors) {
        if (errors.size() == 1) {
            throw new BadInputException(place.get() + ": " + errors.get(0));
        }
        if (!errors.isEmpty()) {
            throw new BadInputException(
                    Stream.concat(Stream.of(place.get() + ": there are " + errors.size() + " errors"), errors.stream())
                            .toList());
        }
    }
}
