package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Guide;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.World;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The library world. It spawns the agents, and holds the game rules: days, borrowing, noise and being caught. */
public final class Library extends World<Person> {
    private static final Vec SHELVER_STARTS = new Vec(21, 7);
    /** How long patrons ignore the shelver after catching him. */
    private static final double GRACE_SECONDS = 10;
    /** How long a finished plan, and the mission's end, are shown when nobody is playing. */
    private static final double PLAN_SECONDS = 1.5;

    private static final double ENDING_SECONDS = 6;

    final FloorPlan plan;
    final BookCollection collection;
    final Seating seating;
    final PlayerController player = new PlayerController(this);
    final SoundCaptions sounds = new SoundCaptions(this::time);
    final Patrons crowd;
    final LibrarySensors sensors;
    final @Nullable Person shelver;

    private Mission mission;
    private double lastPlanned;
    private double nextFumble;
    private double graceEnds;
    private int booksBorrowed;
    private int thuds;
    private int jobsDone;
    private int catches;

    /** Opens a library with that many agents at its busiest. The last is the shelver, unless there is only one. */
    public Library(Brain<Person> brain, long seed, int agents) {
        this(brain, new FloorPlan(agents), seed, agents);
    }

    private Library(Brain<Person> brain, FloorPlan plan, long seed, int agents) {
        super(brain, plan.floor, seed, agents);
        this.plan = plan;
        collection = new BookCollection(plan, random());
        seating = new Seating(plan.seats);
        mission = new Mission(this);
        sensors = new LibrarySensors(this, brain);
        LibraryActions.register(this);
        crowd = new Patrons(this, Math.max(1, agents - 1));
        shelver = agents == 1
                ? null
                : new Person(space().addWalker(SHELVER_STARTS, new Vec(-1, 0)), true, PersonSprite.Outfit.SHELVER);
        if (shelver != null) {
            brain.spawn("shelver", shelver, "Shelver").named("Shelver");
        }
        nextFumble = random().nextDouble(10, 12);
        brain.agents().forEach(sensors::update);
    }

    @Override
    public Drawable scenery() {
        return g -> LibraryScenery.draw(g, plan);
    }

    @Override
    protected void handleInput(PlayerEvent event) {
        if (shelver != null) {
            player.handleInput(event, shelver);
        }
    }

    @Override
    protected void updateSensors() {
        sounds.fade();
        mission.update();
        advanceScreens();
        crowd.update(mission.timeOfDay());
        if (shelver != null && mission.job() != null && time() >= graceEnds) {
            watch(shelver);
        }
        for (Agent<Person> agent : brain().agents()) {
            agent.self().tick(mission.timeOfDay().light);
            sensors.update(agent);
        }
    }

    @Override
    protected Drawable props() {
        return LibraryProps.room(this);
    }

    @Override
    protected Drawable effects() {
        return sounds.picture(plan.floor.room());
    }

    @Override
    protected Drawable overlay() {
        if (shelver == null) {
            return Drawable.NOTHING;
        }
        return switch (mission.phase()) {
            case PLANNING -> MissionScreens.plan(mission, player.isPlaying());
            case WORKING -> player.view(shelver);
            case OVER -> MissionScreens.ending(mission);
        };
    }

    @Override
    protected String status() {
        return shelver == null ? "" : mission.status();
    }

    @Override
    public Guide guide() {
        return new Guide(
                shelver == null
                        ? ""
                        : "WASD: play · E: take, load, put down · Stop at a shelf to open it · Right click: rover · F: run · Q: drop · N: new day",
                List.of(
                        "Open Leave > Time to go, and drag the bar for false to the top. The patrons make for the door.",
                        "Give Wander a Weight of 5. The readers get up and roam.",
                        "Give Browse a Weight of 50. No book is good enough, and they go from shelf to shelf."));
    }

    @Override
    protected Vec placeOf(Object target) {
        if (target instanceof Stimulus stimulus) {
            return stimulus.position;
        } else if (target instanceof Bookcase bookcase) {
            return bookcase.front.stand();
        } else if (target instanceof Job job) {
            return job.area.site();
        } else if (target instanceof Book book) {
            return shelver != null && shelver.book == book ? shelver.position() : mission.whereIs(book);
        }
        return target instanceof Box desk ? desk.centre() : ((Actor) target).position();
    }

    @Override
    protected String outcome() {
        return "books borrowed " + booksBorrowed + ", lying about " + collection.strays.size() + "; jobs done "
                + jobsDone + "; shelver caught " + catches;
    }

    Mission mission() {
        return mission;
    }

    void newDay() {
        mission.rovers.forEach(rover -> space().removeWalker(rover.walker));
        mission.jobs.forEach(job -> job.end(job.result));
        calmDown();
        putDown(requireNonNull(shelver));
        collection.tidy(crowd.patrons().stream()
                .map(agent -> agent.self().book)
                .filter(Objects::nonNull)
                .toList());
        mission = new Mission(this);
    }

    void jobEnded(Job.Result result) {
        Person worker = requireNonNull(shelver);
        putDown(worker);
        requireNonNull(brain().agent("shelver")).targets().forEach(Target::remove);
        if (result == Job.Result.DONE) {
            jobsDone++;
            sounds.show("Job done!", worker.position());
        }
        if (mission.timeOfDay() == TimeOfDay.CLOSING) {
            calmDown();
        }
    }

    /** Being caught fails the current job, and resets every patron's suspicion. */
    void shush(Person patron, Person culprit) {
        catches++;
        culprit.freeze(SoundCaptions.SECONDS);
        sounds.show("Shh!", patron.position());
        graceEnds = time() + GRACE_SECONDS;
        calmDown();
        mission.endJob(Job.Result.FAILED);
    }

    Bookcase nearestBookcase(Person person) {
        return person.position()
                .nearest(collection.bookcases.stream(), bookcase -> bookcase.front.stand())
                .orElseThrow();
    }

    /** Swaps a patron's book for a random one from a bookcase, and returns whether there was one. */
    boolean borrow(Person patron, Bookcase bookcase) {
        List<Book> choice = bookcase.books().filter(book -> !book.reserved).toList();
        if (choice.isEmpty()) {
            return false;
        }
        Book book = choice.get(random().nextInt(choice.size()));
        booksBorrowed++;
        book.resetProgress();
        patron.releaseBookIf(old -> collection.shelveAnywhere(old, bookcase));
        patron.mood = random().nextDouble(100);
        pickUp(patron, book);
        return true;
    }

    void pickUp(Person person, Book book) {
        putDown(person);
        collection.take(book);
        mission.rovers.forEach(rover -> rover.cargo.remove(book));
        person.book = book;
    }

    /** Leaves any book in hand on the desk in front, or else on the floor. */
    void putDown(Person person) {
        if (person.book != null) {
            Vec ahead =
                    person.position().plus(person.walker().facing().times(0.7)).plus(random().nextDouble(-0.3, 0.3), 0);
            collection.leaveLying(
                    person.releaseBook(),
                    plan.desks.stream().anyMatch(desk -> desk.contains(ahead)) ? ahead : person.position());
        }
    }

    void drop(Person person) {
        if (person.book != null) {
            putDown(person);
            thud(person.position());
        }
    }

    void thud(Vec where) {
        thuds++;
        sounds.show("thud", where);
        crowd.patrons().forEach(patron -> sensors.hear(patron, "thud-" + thuds, where));
    }

    /** Moves on from the plan and end screens when there is no player to press Enter. */
    private void advanceScreens() {
        if (mission.order.size() < mission.jobs.size() || player.isPlaying()) {
            lastPlanned = time();
        } else if (mission.phase() == Mission.Phase.PLANNING && time() - lastPlanned > PLAN_SECONDS) {
            mission.start();
        } else if (mission.phase() == Mission.Phase.OVER && mission.age() > ENDING_SECONDS) {
            newDay();
        }
    }

    /**
     * Runs the patrons' sight checks, and has the shelver drop a book now and then. A player drops one only when
     * running.
     */
    private void watch(Person worker) {
        boolean careless =
                player.isPlaying() ? worker.isRunning() : worker.walker().isWalking();
        if (time() >= nextFumble && worker.book != null && careless) {
            nextFumble = time() + random().nextDouble(35, 55);
            drop(worker);
        }
        boolean wasSeen = crowd.nearest(worker.position(), Person::hasShelverInSight) != null;
        crowd.patrons().forEach(patron -> sensors.lookFor(patron, worker));
        if (!wasSeen && crowd.nearest(worker.position(), Person::hasShelverInSight) != null) {
            mission.timesSeen++;
        }
    }

    private void calmDown() {
        for (Agent<Person> agent : crowd.patrons()) {
            agent.self().calmDown();
            agent.targets().stream()
                    .filter(target -> target.object() instanceof Stimulus)
                    .forEach(Target::remove);
        }
    }
}
