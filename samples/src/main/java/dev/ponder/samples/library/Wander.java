package dev.ponder.samples.library;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;

/** Strolls to anywhere, and lingers a moment. */
final class Wander extends Errand {
    private final Library library;

    Wander(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        setOff(run.self(), "strolling", library.space().paths().anywhere(library.random()), Person.STROLL, 0.5);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        run.self().setDoing("daydreaming");
        return seconds < 1.5 ? Outcome.RUNNING : Outcome.SUCCESS;
    }
}
