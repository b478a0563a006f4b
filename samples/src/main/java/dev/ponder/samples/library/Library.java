package dev.ponder.samples.library;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Artwork;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;
import dev.ponder.samples.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The library: who is in it, what they can do, and what happens to them by accident. */
public final class Library extends World<Person> {
    private static final List<String> NAMES =
            List.of("Ada", "Ben", "Cleo", "Dev", "Edie", "Finn", "Gus", "Hana", "Ivo", "June", "Kit", "Lena");
    private static final List<String> PROFILES = List.of("Patron", "Bookworm", "Busybody", "Patron");
    private static final List<String> GOALS =
            List.of("Chase", "Investigate", "Browse", "Read", "Rest", "Wander", "Shelve", "Flee");
    private static final Vec SHELVER_STARTS = new Vec(21, 7);
    private static final int MOST_STRAYS = 6;

    /** How long the shelver is left in peace once he has been shushed. */
    private static final double TRUCE_SECONDS = 12;

    private final Senses senses;
    private final Seating seating = new Seating();
    private final List<Agent<Person>> patrons = new ArrayList<>();
    private final List<Book> strays = new ArrayList<>();
    private final List<Sound> sounds = new ArrayList<>();
    private final @Nullable Person shelver;
    private double nextDrop;
    private double truceEnds;
    private int booksTaken;
    private int booksRead;
    private int booksDropped;
    private int booksShelved;
    private int catches;

    private record Sound(String word, Vec position, double time) {}

    /** Opens a library with that many agents. The last is the shelver, unless there is only one. */
    public Library(Brain<Person> brain, long seed, int agents) {
        super(brain, FloorPlan.FLOOR, seed, agents);
        senses = new Senses(this, brain);
        brain.action("CallOut", new Chase.CallOut(this))
                .action("ChaseSight", new Chase.BySight(this))
                .action("ChasePosition", new Chase.ByPosition())
                .actionPerRun("ChaseHeading", Chase.ByHeading::new)
                .actionPerRun("Investigate", Investigate::new)
                .actionPerRun("Browse", () -> new Browse(this))
                .actionPerRun("Read", () -> new Read(this))
                .actionPerRun("Wander", () -> new Wander(this))
                .actionPerRun("PickUp", () -> new PickUp(this))
                .actionPerRun("GoToShelf", () -> new GoToShelf(this))
                .action("PutBack", this::putBack)
                .actionPerRun("Flee", () -> new Flee(this))
                .action("Rest", run -> {
                    run.self().setDoing("out of breath");
                    return run.self().stamina < 100 ? Outcome.RUNNING : Outcome.SUCCESS;
                });
        for (int number = 0; number < Math.max(1, agents - 1); number++) {
            admitPatron(number);
        }

        shelver = agents == 1
                ? null
                : new Person(space().addWalker(SHELVER_STARTS, new Vec(1, 0)), true, Portrait.Outfit.SHELVER);
        if (shelver != null) {
            brain.spawn("shelver", shelver, "Shelver").named("Shelver");
        }
        nextDrop = random().nextDouble(10, 12);
        brain.agents().forEach(senses::update);
    }

    @Override
    public Artwork scenery() {
        return Scenery::draw;
    }

    @Override
    protected void sense() {
        sounds.removeIf(sound -> time() - sound.time() > Props.SOUND_SECONDS);
        if (shelver != null && time() >= truceEnds) {
            if (time() >= nextDrop && shelver.walker().isWalking()) {
                dropBook(shelver.position());
            }
            patrons.forEach(patron -> senses.lookFor(patron, shelver));
        }
        for (Agent<Person> agent : brain().agents()) {
            agent.self().live();
            senses.update(agent);
        }
    }

    @Override
    protected Artwork props() {
        List<Artwork> props = new ArrayList<>();
        strays.forEach(book -> props.add(Props.stray(book)));
        patrons.forEach(patron -> props.add(Props.suspicion(patron.self())));

        return Artwork.all(props);
    }

    @Override
    protected Artwork effects() {
        List<Artwork> effects = sounds.stream()
                .map(sound -> Props.sound(sound.word(), sound.position(), time() - sound.time()))
                .toList();
        return Artwork.all(effects);
    }

    @Override
    protected String outcome() {
        return "books read " + booksRead + ", dropped " + booksDropped + ", shelved " + booksShelved
                + "; shelver caught " + catches;
    }

    @Override
    protected List<String> goalOrder() {
        return GOALS;
    }

    Seating seating() {
        return seating;
    }

    List<Book> strays() {
        return strays;
    }

    Book newBook() {
        return new Book(++booksTaken, random());
    }

    /** Returns the nearest of a few random places at the shelves, so that people spread out but do not trek. */
    FloorPlan.Spot shelfNear(Person person) {
        return Stream.generate(() -> FloorPlan.SHELF_FRONTS.get(random().nextInt(FloorPlan.SHELF_FRONTS.size())))
                .limit(5)
                .min(Comparator.comparingDouble(front -> front.stand().distance(person.position())))
                .orElseThrow();
    }

    @Nullable
    Person nearestChaser(Person quarry) {
        return patrons.stream()
                .map(Agent::self)
                .filter(patron -> patron != quarry && patron.isChasing())
                .min(Comparator.comparingDouble(patron -> patron.position().distance(quarry.position())))
                .orElse(null);
    }

    /** Shows a sound in the window, in place of any that it would be written over. */
    void sound(String word, Vec where) {
        sounds.removeIf(sound -> sound.position().distance(where) < 1.5);
        sounds.add(new Sound(word, where, time()));
    }

    void finishReading(Person reader, Vec desk) {
        booksRead++;
        putDown(reader, desk);
    }

    void pickUp(Person person, Book book) {
        strays.remove(book);
        putDown(person, book.position);
        person.book = book;
    }

    /** Everyone hears that the shelver has been told off, and is satisfied. */
    void shush(Person patron, Person culprit) {
        catches++;
        culprit.freeze(Props.SOUND_SECONDS);
        sound("Shh!", patron.position());
        truceEnds = time() + TRUCE_SECONDS;
        for (Agent<Person> agent : patrons) {
            agent.self().suspicion = 0;
            agent.targets().forEach(Target::remove);
        }
    }

    private Outcome putBack(Run<Person> run) {
        run.self().setDoing("putting it back");
        if (run.elapsed() < run.arg("seconds", 1)) {
            return Outcome.RUNNING;
        }
        booksShelved++;
        run.self().book = null;
        return Outcome.SUCCESS;
    }

    private void admitPatron(int number) {
        Vec place = number == 0 ? new Vec(3.8, 7) : vacantPlace();
        Person person = new Person(
                space().addWalker(place, Vec.toward(number == 0 ? 0 : random().nextDouble(2 * Math.PI))),
                false,
                Portrait.Outfit.patron(number));
        person.book = number % 2 == 1 ? newBook() : null;
        String name =
                NAMES.get(number % NAMES.size()) + (number < NAMES.size() ? "" : " " + (1 + number / NAMES.size()));
        patrons.add(brain().spawn("patron-" + (number + 1), person, PROFILES.get(number % PROFILES.size()))
                .named(name));
    }

    private Vec vacantPlace() {
        return Stream.generate(() -> space().paths().anywhere(random()))
                .filter(place -> place.x() < FloorPlan.ROOM.centre().x() + 5
                        && patrons.stream()
                                .allMatch(patron -> patron.self().position().distance(place) > Walker.RADIUS))
                .findFirst()
                .orElseThrow();
    }

    private void dropBook(Vec where) {
        booksDropped++;
        nextDrop = time() + random().nextDouble(20, 35);
        leaveLying(newBook(), where);
        sound("thud", where);
        patrons.forEach(patron -> senses.hear(patron, "thud-" + booksDropped, where));
    }

    private void putDown(Person person, Vec where) {
        if (person.book != null) {
            leaveLying(person.book, where);
        }
        person.book = null;
    }

    /** Beyond a few, stray books leave the game, so that the shelver's ranking stays short enough to read. */
    private void leaveLying(Book book, Vec where) {
        book.position = where;
        if (strays.size() < MOST_STRAYS) {
            strays.add(book);
        }
    }
}
