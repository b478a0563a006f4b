package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One day's five jobs. They are put in order, then worked through, and then the result is shown. */
final class Mission {
    enum Phase {
        PLANNING,
        WORKING,
        OVER
    }

    private static final List<Color> COLOURS = Stream.of(0xFFC94D, 0x5CD6FF, 0xFF7EB6, 0x7CE38B, 0xB79CFF)
            .map(Color::new)
            .toList();

    final List<Job> jobs = new ArrayList<>();
    final List<Job> order = new ArrayList<>();
    /** The current job's rover is last. Any others are driving out. */
    final List<Rover> rovers = new ArrayList<>();

    int timesSeen;

    private final Library library;
    private Phase phase = Phase.PLANNING;
    private int ended;
    private double lastChange;

    Mission(Library library) {
        this.library = library;
        lastChange = library.time();
        List<FloorPlan.Area> areas = new ArrayList<>(FloorPlan.jobAreas());
        for (Color colour : COLOURS) {
            jobs.add(new Job(
                    areas.remove(library.random().nextInt(areas.size())),
                    colour,
                    library.collection,
                    library.random()));
        }
    }

    Phase phase() {
        return phase;
    }

    /** Returns the seconds since it was created, or since a job began or ended. */
    double age() {
        return library.time() - lastChange;
    }

    TimeOfDay timeOfDay() {
        return TimeOfDay.values()[ended];
    }

    @Nullable
    Job job() {
        return phase == Phase.WORKING ? order.get(ended) : null;
    }

    @Nullable
    Rover rover() {
        return phase == Phase.WORKING ? rovers.get(rovers.size() - 1) : null;
    }

    long jobsDone() {
        return jobs.stream().filter(job -> job.result == Job.Result.DONE).count();
    }

    /** Puts a job next in the order, or takes it out if it is in. */
    void choose(Job job) {
        if (phase == Phase.PLANNING && !order.remove(job)) {
            order.add(job);
        }
    }

    /** Starts work. Jobs that have not been put in order come last. */
    void start() {
        jobs.stream().filter(job -> !order.contains(job)).forEach(order::add);
        phase = Phase.WORKING;
        beginJob();
    }

    void update() {
        rovers.forEach(Rover::drive);
        for (Rover gone : rovers.stream()
                .filter(rover -> rover != rover() && !rover.isDriving())
                .toList()) {
            rovers.remove(gone);
            library.space().removeWalker(gone.walker);
        }
        Job job = job();
        if (job != null && job.removeFinishedBooks(requireNonNull(rover()))) {
            endJob(Job.Result.DONE);
        }
    }

    void endJob(Job.Result result) {
        Rover rover = requireNonNull(rover());
        rover.sendTo(library.plan.doorNearest(rover.position()));
        order.get(ended++).end(result);
        library.jobEnded(result);
        lastChange = library.time();
        if (ended < order.size()) {
            beginJob();
        } else {
            phase = Phase.OVER;
        }
    }

    /** Returns the position of a book that nobody is holding. */
    Vec whereIs(Book book) {
        Rover rover = rover();
        return rover != null && rover.cargo.contains(book)
                ? rover.position()
                : book.shelf == null ? book.position : book.shelf.bookcase.front.stand();
    }

    String status() {
        Job job = job();
        return timeOfDay().title + " · "
                + (job == null
                        ? phase == Phase.PLANNING ? "Planning the day" : "The day is over"
                        : "Job " + (ended + 1) + " of " + order.size() + " · " + job.title() + ": " + job.kind.how
                                + " · " + job.books.size() + " to go · Times seen: " + timesSeen);
    }

    private void beginJob() {
        Job job = order.get(ended);
        Rover rover = new Rover(library.space(), library.plan.doorNearest(job.area.site()), job.colour);
        rovers.add(rover);
        job.begin(library.collection, rover, library.random());
        lastChange = library.time();
    }
}
