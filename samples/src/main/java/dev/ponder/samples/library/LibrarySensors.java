package dev.ponder.samples.library;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Format1Inputs;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The library's sensors. They write each agent's inputs and targets (its blackboard) through one handle for each input.
 */
final class LibrarySensors {
    private static final String SHELVER = "shelver";
    private static final double MEMORY_SECONDS = 20;
    private static final double THUD_DECIBELS = 72;
    private static final double SHELF_DECIBELS = 7;
    private static final double FAINTEST_DECIBELS = 38;

    private final Library library;
    private final Format1Inputs format1;
    private final KnownFurniture furniture;
    private final Handle<Double> suspicion;
    private final Handle<Double> stamina;
    private final Handle<Double> restlessness;
    private final Handle<Book.Interest> book;

    private final Handle<Boolean> calledOut;
    private final Optional<Handle<Double>> mood;
    private final Handle<Double> watchedFor;
    private final Handle<Boolean> timeToGo;
    private final Handle<Boolean> played;
    private final Handle<double[]> bookHome;
    private final Handle<double[]> jobSite;
    private final Handle<double[]> roverBound;
    private final Handle<double[]> position;
    private final Handle<double[]> targetPosition;
    private final Handle<Boolean> targetVisible;
    private final Handle<Boolean> targetInHand;
    private final Handle<Double> targetLoudness;
    private final Handle<Double> targetAge;

    LibrarySensors(Library library, Brain<Person> brain) {
        this.library = library;
        format1 = Format1Inputs.ofLibrary(brain);
        suspicion = brain.number("suspicion");
        stamina = brain.number("stamina");
        restlessness = brain.number("restlessness");
        book = brain.choice("book", Book.Interest.class);

        calledOut = brain.flag("calledOut");
        mood = format1.newer(() -> brain.number("mood"));
        watchedFor = brain.number("watchedFor");
        timeToGo = brain.flag("timeToGo");
        played = brain.flag("played");
        bookHome = brain.vector("bookHome", 2);
        jobSite = brain.vector("jobSite", 2);
        roverBound = brain.vector("roverBound", 2);
        position = brain.vector("position", 2);
        targetPosition = brain.vector("target.position", 2);
        furniture = new KnownFurniture(library, targetPosition);
        targetVisible = brain.flag("target.visible");
        targetInHand = brain.flag("target.inHand");
        targetLoudness = brain.number("target.loudness");
        targetAge = brain.number("target.age");
        brain.predicate("target.fits", Book.class, (self, wanted) -> library.collection.fits(wanted));
    }

    void update(Agent<Person> agent) {
        Person self = agent.self();
        Vec here = self.position();
        if (self.isShelver) {
            updateShelver(agent, library.mission());
        } else {
            updatePatron(agent);
        }
        agent.set(stamina, self.stamina);
        agent.set(restlessness, self.restlessness);
        agent.set(position, here.x(), here.y());
    }

    /** Raises a patron's suspicion while the shelver is in sight: the nearer, the faster. */
    void lookFor(Agent<Person> agent, Person shelver) {
        Person self = agent.self();
        Target known = agent.target(SHELVER);
        self.lookFor(shelver, library.plan.floor);
        boolean seen = self.seesShelverNow();
        if (known == null && seen) {
            known = agent.addTarget(SHELVER, SHELVER, new Stimulus(shelver.position(), library.time(), 0));
            agent.note("saw the shelver");
        }
        if (known != null) {
            Stimulus stimulus = known.object(Stimulus.class);
            stimulus.inSight = self.hasShelverInSight() ? shelver : null;
            if (seen) {
                stimulus.position = shelver.position();
                stimulus.heading = shelver.walker().facing();
                stimulus.time = library.time();
                self.addSuspicion(PhysicsSpace.STEP * (18 - self.position().distance(stimulus.position)));
            }
        }
    }

    void hear(Agent<Person> agent, String id, Vec source) {
        Vec here = agent.self().position();
        double loudness = THUD_DECIBELS
                - 20 * StrictMath.log10(Math.max(1, here.distance(source)))
                - (library.plan.floor.hasLineOfSight(here, source) ? 0 : SHELF_DECIBELS);
        if (loudness > FAINTEST_DECIBELS) {
            agent.addTarget(id, "noise", new Stimulus(source, library.time(), loudness));
            agent.self().addSuspicion(1.7 * (loudness - FAINTEST_DECIBELS));
            agent.note("heard a thud");
        }
    }

    private void updatePatron(Agent<Person> agent) {
        Person self = agent.self();

        Vec home = self.book == null ? self.position() : self.book.home.bookcase.front.stand();
        agent.set(suspicion, self.suspicion);
        agent.set(book, self.book == null ? Book.Interest.NONE : self.book.interest());
        agent.set(bookHome, home.x(), home.y());
        mood.ifPresent(input -> agent.set(input, self.mood));
        if (format1.isNeeded()) {
            FloorPlan.Spot free = library.seating.nearestFor(self, library.plan.floor.room());
            format1.updatePatron(agent, self.mood, free == null ? null : free.stand());
        } else if (self.furnitureIsStale) {
            self.furnitureIsStale = false;
            furniture.update(agent);
        }
        agent.set(calledOut, self.calledOut);
        agent.set(timeToGo, self.timeToGo);
        for (Target target : agent.targets()) {
            if (!(target.object() instanceof Stimulus stimulus)) {
                continue;
            }
            double age = library.time() - stimulus.time;
            target.set(targetPosition, stimulus.position.x(), stimulus.position.y());
            target.set(targetVisible, stimulus.inSight != null);
            target.set(targetLoudness, stimulus.loudness);
            target.set(targetAge, age);
            if (age > MEMORY_SECONDS) {
                target.remove();
            }
        }
    }

    private void updateShelver(Agent<Person> agent, Mission mission) {
        Person self = agent.self();
        Vec here = self.position();

        Rover rover = mission.rover();
        Job job = mission.job();
        Vec site = job != null
                ? job.area.site()
                : mission.order.isEmpty()
                        ? here
                        : mission.order.get(mission.order.size() - 1).area.site();
        Vec bound = rover == null ? site : rover.destination();
        self.watchedFor = library.crowd.nearest(here, Person::hasShelverInSight) == null
                ? 0
                : self.watchedFor + PhysicsSpace.STEP;

        agent.set(watchedFor, self.watchedFor);
        agent.set(played, library.player.isPlaying());
        agent.set(jobSite, site.x(), site.y());
        agent.set(roverBound, bound.x(), bound.y());
        List<Target> stale = new ArrayList<>(agent.targets());
        for (Job open : mission.jobs) {
            if (!mission.order.contains(open)) {
                Target target = ensureTarget(agent, open.area.name(), "job", open, open.area.site());
                target.set(targetAge, mission.age());
                stale.remove(target);
            }
        }
        if (job != null) {
            for (Book wanted : job.books) {
                Target target = ensureTarget(
                        agent,
                        "book-" + wanted.number,
                        job.kind.endsOnShelf() ? "to shelve" : "to collect",
                        wanted,
                        wanted == self.book ? here : mission.whereIs(wanted));
                target.set(targetInHand, wanted == self.book);
                stale.remove(target);
            }
        }
        for (Agent<Person> patron : library.crowd.patrons()) {
            if (patron.self().isChasing()) {
                stale.remove(ensureTarget(
                        agent,
                        patron.id(),
                        "chaser",
                        patron.self(),
                        patron.self().position()));
            }
        }
        stale.forEach(Target::remove);
        format1.updateShelver(agent);
    }

    private Target ensureTarget(Agent<Person> agent, String id, String kind, Object thing, Vec at) {
        Target target = agent.target(id);
        if (target != null && !(target.object().equals(thing) && target.kind().equals(kind))) {
            target.remove();
            target = null;
        }
        if (target == null) {
            target = agent.addTarget(id, kind, thing);
        }
        target.set(targetPosition, at.x(), at.y());
        return target;
    }
}
