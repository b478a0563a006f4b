package dev.ponder.samples.library;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Space;
import dev.ponder.samples.world.Vec;

/** Everything that the library tells its agents: one handle for each input of the design that the game sets. */
final class Senses {
    private static final String SHELVER = "shelver";
    private static final double MEMORY_SECONDS = 20;
    private static final double THUD_DECIBELS = 72;
    private static final double SHELF_DECIBELS = 7;
    private static final double FAINTEST_DECIBELS = 38;

    private final Library library;
    private final Handle<Double> suspicion;
    private final Handle<Double> stamina;
    private final Handle<Double> restlessness;
    private final Handle<Book.Appeal> book;
    private final Handle<Double> seatDistance;
    private final Handle<Double> chaserDistance;
    private final Handle<Boolean> calledOut;
    private final Handle<double[]> position;
    private final Handle<double[]> targetPosition;
    private final Handle<Boolean> targetVisible;
    private final Handle<Boolean> targetInHand;
    private final Handle<Double> targetLoudness;
    private final Handle<Double> targetAge;

    Senses(Library library, Brain<Person> brain) {
        this.library = library;
        suspicion = brain.number("suspicion");
        stamina = brain.number("stamina");
        restlessness = brain.number("restlessness");
        book = brain.choice("book", Book.Appeal.class);
        seatDistance = brain.number("seatDistance");
        chaserDistance = brain.number("chaserDistance");
        calledOut = brain.flag("calledOut");
        position = brain.vector("position", 2);
        targetPosition = brain.vector("target.position", 2);
        targetVisible = brain.flag("target.visible");
        targetInHand = brain.flag("target.inHand");
        targetLoudness = brain.number("target.loudness");
        targetAge = brain.number("target.age");
    }

    void update(Agent<Person> agent) {
        Person self = agent.self();
        Vec here = self.position();
        if (self.isShelver) {
            noticeBooks(agent);
        } else {
            recallClues(agent);
        }
        FloorPlan.Spot seat = library.seating().nearestFor(self);
        Person chaser = self.isShelver ? library.nearestChaser(self) : null;
        agent.set(suspicion, self.suspicion);
        agent.set(stamina, self.stamina);
        agent.set(restlessness, self.restlessness);
        agent.set(book, self.book == null ? Book.Appeal.NONE : self.book.appeal);
        agent.set(seatDistance, seat == null ? Double.POSITIVE_INFINITY : here.distance(seat.stand()));
        agent.set(chaserDistance, chaser == null ? Double.POSITIVE_INFINITY : here.distance(chaser.position()));
        agent.set(calledOut, self.calledOut);
        agent.set(position, here.x(), here.y());
    }

    /** Raises a patron's suspicion while the shelver is in sight: the nearer, the faster. */
    void lookFor(Agent<Person> agent, Person shelver) {
        Person self = agent.self();
        Target known = agent.target(SHELVER);
        boolean seen = self.sees(shelver);
        if (known == null && seen) {
            known = agent.addTarget(SHELVER, SHELVER, new Clue(shelver.position(), library.time(), 0));
            agent.note("saw the shelver");
        }
        if (known != null) {
            Clue clue = known.object(Clue.class);
            clue.inSight = seen ? shelver : null;
            if (seen) {
                clue.position = shelver.position();
                clue.heading = shelver.walker().facing();
                clue.time = library.time();
                self.alarm(Space.STEP * (18 - self.position().distance(clue.position)));
            }
        }
    }

    void hear(Agent<Person> agent, String id, Vec source) {
        Vec here = agent.self().position();
        double loudness = THUD_DECIBELS
                - 20 * StrictMath.log10(Math.max(1, here.distance(source)))
                - (FloorPlan.FLOOR.hasLineOfSight(here, source) ? 0 : SHELF_DECIBELS);
        if (loudness > FAINTEST_DECIBELS) {
            agent.addTarget(id, "noise", new Clue(source, library.time(), loudness));
            agent.self().alarm(1.7 * (loudness - FAINTEST_DECIBELS));
            agent.note("heard a thud");
        }
    }

    private void recallClues(Agent<Person> agent) {
        for (Target target : agent.targets()) {
            Clue clue = target.object(Clue.class);
            double age = library.time() - clue.time;
            target.set(targetPosition, clue.position.x(), clue.position.y());
            target.set(targetVisible, clue.inSight != null);
            target.set(targetLoudness, clue.loudness);
            target.set(targetAge, age);
            if (age > MEMORY_SECONDS) {
                target.remove();
            }
        }
    }

    /** The shelver knows of every stray book. One in his hand is still a target, so that he goes on to shelve it. */
    private void noticeBooks(Agent<Person> agent) {
        Person self = agent.self();
        for (Book stray : library.strays()) {
            if (agent.target(stray.id) == null) {
                agent.addTarget(stray.id, "book", stray);
            }
        }
        for (Target target : agent.targets()) {
            Book known = target.object(Book.class);
            Vec at = known == self.book ? self.position() : known.position;
            target.set(targetPosition, at.x(), at.y());
            target.set(targetInHand, known == self.book);
            if (known != self.book && !library.strays().contains(known)) {
                target.remove();
            }
        }
    }
}
