package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;

/** Every action that the design can name. */
final class LibraryActions {
    private LibraryActions() {}

    static void register(Library library) {
        library.brain().actionPerRun("Wander", () -> new Wander(library)).action("Rest", run -> {
            run.self().setDoing("out of breath");
            return run.self().stamina < 100 ? Outcome.RUNNING : Outcome.SUCCESS;
        });
        forPatrons(library, library.brain(), library.stock);
        forTheShelver(library, library.brain(), library.stock);
    }

    private static void forPatrons(Library library, Brain<Person> brain, Stock stock) {
        brain.action("CallOut", new Chase.CallOut(library))
                .action("ChaseSight", new Chase.BySight(library))
                .action("ChasePosition", new Chase.ByPosition())
                .actionPerRun("ChaseHeading", Chase.ByHeading::new)
                .actionPerRun("Investigate", Investigate::new)
                .actionPerRun("Read", () -> new Read(library))
                .actionPerRun(
                        "GoToShelf",
                        () -> new Trip(
                                "going to a shelf",
                                0.5,
                                run -> stock.stackNear(run.self().position()).front))
                .action(
                        "TakeBook",
                        new Chore(
                                "choosing a book",
                                run -> library.random().nextDouble() < run.arg("chance", 1)
                                        && library.borrow(run.self(), library.stackBy(run.self())),
                                "nothing here appeals"))
                .actionPerRun(
                        "GoToItsShelf", () -> new Trip("taking it back", 0.5, run -> inHand(run).home.stack.front))
                .action(
                        "PutBack",
                        new Chore(
                                "putting it back",
                                run -> run.self().letGoIf(stock::slideIn),
                                "there is no room for it"))
                .action(
                        "StuffIn",
                        new Chore(
                                "stuffing it in anywhere",
                                run -> run.self().letGoIf(book -> stock.stuff(book, library.stackBy(run.self()))),
                                "it is too wide for the gap"))
                .action("LeaveLying", Chore.certain("leaving it there", run -> library.putDown(run.self())))
                .actionPerRun(
                        "GoToDoor",
                        () -> new Trip("going home", 0.9, run -> {
                            Vec door = library.plan.doorNearest(run.self().position());
                            return new FloorPlan.Spot(door, door);
                        }))
                .action("GoOut", Chore.certain("going home", run -> run.self().gone = true));
    }

    private static void forTheShelver(Library library, Brain<Person> brain, Stock stock) {
        brain.actionPerRun("Flee", () -> new Flee(library))
                .action("Obey", library.player)
                .action(
                        "ChooseJob",
                        Chore.certain(
                                "planning the day", run -> library.mission().choose(run.target(Job.class))))
                .action(
                        "SendRover",
                        Chore.certain(
                                "sending the rover",
                                run -> rover(library)
                                        .sendTo(requireNonNull(library.mission().job())
                                                .area
                                                .site())))
                .action(
                        "GoToBook",
                        new Approach("fetching a book", run -> library.mission().whereIs(run.target(Book.class))))
                .action(
                        "PickUp",
                        Chore.certain("picking it up", run -> library.pickUp(run.self(), run.target(Book.class))))
                .action(
                        "GoToStack",
                        new Approach(
                                "taking it to its stack",
                                run -> run.target(Book.class).home.stack.front.reach()))
                .action(
                        "SlideIn",
                        new Chore("shelving it", run -> run.self().letGoIf(stock::slideIn), "there is no room for it"))
                .action("MakeRoom", Chore.certain("making room", run -> {
                    stock.forceIn(run.self().letGo());
                    library.thud(run.self().position());
                }))
                .action(
                        "GoToRover",
                        new Approach(
                                "taking it to the rover", run -> rover(library).position()))
                .action(
                        "Load",
                        Chore.certain(
                                "loading it",
                                run -> rover(library).cargo.add(run.self().letGo())));
    }

    private static Book inHand(Run<Person> run) {
        return requireNonNull(run.self().book, "there is no book in hand");
    }

    private static Rover rover(Library library) {
        return requireNonNull(library.mission().rover(), "there is no job in hand");
    }
}
