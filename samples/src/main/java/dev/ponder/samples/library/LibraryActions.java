package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;

/** Registers the code for every action that the library's design names. */
final class LibraryActions {
    private LibraryActions() {}

    static void register(Library library) {
        library.brain()
                .actionPerRun("Wander", library.saved(() -> new WanderAction(library)))
                .action("Rest", run -> {
                    run.self().setActivity("out of breath");
                    return run.self().stamina < 100 ? Outcome.RUNNING : Outcome.SUCCESS;
                });
        registerPatronActions(library, library.brain(), library.collection);
        registerShelverActions(library, library.brain(), library.collection);
    }

    private static void registerPatronActions(Library library, Brain<Person> brain, BookCollection collection) {
        brain.action("CallOut", new ChaseAction.CallOut(library))
                .action("ChaseSight", new ChaseAction.BySight(library))
                .action("ChasePosition", new ChaseAction.ByPosition())
                .actionPerRun("ChaseHeading", library.saved(ChaseAction.ByHeading::new))
                .actionPerRun("Investigate", library.saved(InvestigateAction::new))
                .actionPerRun("Read", library.saved(() -> new ReadAction(library)))
                .actionPerRun(
                        "GoToShelf",
                        library.saved(
                                () -> new WalkToAction("going to a shelf", 0.5, run -> shelf(collection, run).front)))
                .action(
                        "TakeBook",
                        new TimedAction("choosing a book", run -> takeBook(library, run), "nothing here appeals"))
                .actionPerRun(
                        "GoToItsShelf",
                        library.saved(
                                () -> new WalkToAction("taking it back", 0.5, run -> inHand(run).home.bookcase.front)))
                .action(
                        "PutBack",
                        new TimedAction(
                                "putting it back",
                                run -> run.self().releaseBookIf(collection::shelveInOrder),
                                "there is no room for it"))
                .action(
                        "StuffIn",
                        new TimedAction(
                                "stuffing it in anywhere",
                                run -> run.self()
                                        .releaseBookIf(book ->
                                                collection.shelveAnywhere(book, library.nearestBookcase(run.self()))),
                                "it is too wide for the gap"))
                .action(
                        "LeaveLying",
                        TimedAction.alwaysSucceeding("leaving it there", run -> library.putDown(run.self())))
                .actionPerRun(
                        "GoToDoor",
                        library.saved(() -> new WalkToAction("going home", 0.9, run -> {
                            Vec door = library.plan.doorNearest(run.self().position());
                            return new FloorPlan.Spot(door, door);
                        })))
                .action("GoOut", TimedAction.alwaysSucceeding("going home", run -> run.self().gone = true));
    }

    private static void registerShelverActions(Library library, Brain<Person> brain, BookCollection collection) {
        brain.actionPerRun("Flee", library.saved(() -> new FleeAction(library)))
                .action("Obey", library.player)
                .action(
                        "ChooseJob",
                        TimedAction.alwaysSucceeding(
                                "planning the day", run -> library.mission().choose(run.target(Job.class))))
                .action(
                        "SendRover",
                        TimedAction.alwaysSucceeding(
                                "sending the rover",
                                run -> rover(library)
                                        .sendTo(requireNonNull(library.mission().job())
                                                .area
                                                .site())))
                .action(
                        "GoToBook",
                        new ApproachAction(
                                "fetching a book", run -> library.mission().whereIs(run.target(Book.class))))
                .action(
                        "PickUp",
                        TimedAction.alwaysSucceeding(
                                "picking it up", run -> library.pickUp(run.self(), run.target(Book.class))))
                .action(
                        "GoToStack",
                        new ApproachAction(
                                "taking it to its stack",
                                run -> run.target(Book.class)
                                        .home
                                        .bookcase
                                        .front
                                        .reach()))
                .action(
                        "SlideIn",
                        new TimedAction(
                                "shelving it",
                                run -> run.self().releaseBookIf(collection::shelveInOrder),
                                "there is no room for it"))
                .action("MakeRoom", TimedAction.alwaysSucceeding("making room", run -> {
                    collection.forceIn(run.self().releaseBook());
                    library.thud(run.self().position());
                }))
                .action(
                        "GoToRover",
                        new ApproachAction(
                                "taking it to the rover", run -> rover(library).position()))
                .action(
                        "Load",
                        TimedAction.alwaysSucceeding(
                                "loading it",
                                run -> rover(library).cargo.add(run.self().releaseBook())));
    }

    private static Book inHand(Run<Person> run) {
        return requireNonNull(run.self().book, "there is no book in hand");
    }

    private static Rover rover(Library library) {
        return requireNonNull(library.mission().rover(), "there is no job in hand");
    }

    /** A format-1 design picks no shelf. */
    private static Bookcase shelf(BookCollection collection, Run<Person> run) {
        return run.target() == null ? collection.bookcaseNear(run.self().position()) : run.target(Bookcase.class);
    }

    private static boolean takeBook(Library library, Run<Person> run) {
        run.self().furnitureIsStale = true;
        return library.random().nextDouble() < run.arg("chance", 1)
                && library.borrow(run.self(), library.nearestBookcase(run.self()));
    }
}
