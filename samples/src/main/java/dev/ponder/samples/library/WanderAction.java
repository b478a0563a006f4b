package dev.ponder.samples.library;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;

/** An action that walks to a random place and waits there briefly. */
final class WanderAction extends WalkAndStayAction {
    private final Library library;

    WanderAction(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        startWalking(
                run.self(), "strolling", library.space().paths().randomPoint(library.random()), Person.STROLL, 0.5);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        run.self().setActivity("daydreaming");
        return seconds < 1.5 ? Outcome.RUNNING : Outcome.SUCCESS;
    }
}
