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

/** Gives each warning once, where it first comes up, and only so many: a file or a game may repeat itself for ever. */
final class WarningPrinter {
    private static final int MOST = 100;

    private final Terminal terminal;
    private final Set<String> given = new HashSet<>();

    WarningPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Takes the place lazily, as finding a line means reading the file again. */
    void add(Supplier<String> place, String message) {
        if (!isFull() && given.add(message)) {
            terminal.warn(isFull() ? "there are more warnings, which are not shown" : place.get() + ": " + message);
        }
    }

    /** Returns whether no more will be shown, so that there is no need to look for any. */
    boolean isFull() {
        return given.size() > MOST;
    }

    /** Passes on the warnings among the complaints, and throws if any is an error. */
    void require(Supplier<String> place, List<Problem> complaints) {
        List<String> errors = complaints.stream()
                .filter(Problem::isError)
                .map(Problem::message)
                .toList();
        refuseAny(place, errors);
        complaints.forEach(complaint -> add(place, complaint.message()));
    }

    /** Compiles a design and passes on its warnings, or throws, naming every error. */
    Scorer compile(String source, Design design) {
        Scorer scorer = new Scorer(design);
        refuseAny(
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

    private static void refuseAny(Supplier<String> place, List<String> errors) {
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
