package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.ViewCone;
import dev.ponder.samples.world.Walker;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A patron or the shelver. They have the same body and can do the same things; their profiles tell them apart. */
public final class Person extends Actor {
    static final double STROLL = 1;
    static final double WALK = 1.5;
    static final double BRISK = 2;
    static final double RUN = 2.8;

    private static final ViewCone NORMAL_CONE = new ViewCone(6, 90);
    private static final ViewCone READING_CONE = new ViewCone(2.2, 70);
    /** The cone widens once the shelver is seen. Without that hysteresis he would flicker in and out at its edge. */
    private static final ViewCone TRACKING_CONE = new ViewCone(7, 130);
    /** He still counts as in sight for this many seconds after a corner hides him. */
    private static final double SIGHT_MEMORY_SECONDS = 0.4;

    private static final double SUSPICION_HALF_LIFE = 20;
    /** A pause this short, as between two steps of a plan, does not end a chase. */
    private static final double CHASE_PAUSE = 0.25;

    final boolean isShelver;
    double suspicion;
    double stamina = 100;
    double restlessness = 20;
    /** How a patron feels about putting the book in hand back, from 0 to 100. */
    double mood;
    /** For the shelver: how long he has been in someone's sight. */
    double watchedFor;

    boolean timeToGo;
    boolean gone;

    /** Whether it should look round for other shelves and desks. */
    boolean furnitureIsStale = true;

    @Nullable
    Book book;

    boolean reading;
    /** Whether this patron has already shouted in this chase. */
    boolean calledOut;

    private final PersonSprite.Outfit outfit;
    private double light = 1;
    private double unseenFor = SIGHT_MEMORY_SECONDS;
    private double walked;
    private double frozenFor;
    private double chasingFor;

    Person(Walker walker, boolean isShelver, PersonSprite.Outfit outfit) {
        super(walker);
        this.isShelver = isShelver;
        this.outfit = outfit;
    }

    /** Advances its timers, suspicion, stamina and restlessness by one step. */
    void tick(double light) {
        this.light = light;
        double speed = walker().velocity().length();
        boolean moving = speed > STROLL / 2;
        walked += speed * PhysicsSpace.STEP;
        frozenFor -= PhysicsSpace.STEP;
        chasingFor -= PhysicsSpace.STEP;
        calledOut &= isChasing();
        suspicion -= suspicion * PhysicsSpace.STEP * 0.693 / SUSPICION_HALF_LIFE;
        stamina = percent(stamina + PhysicsSpace.STEP * (isRunning() ? -10 : moving ? 2 : 8));
        restlessness += PhysicsSpace.STEP * (moving ? -restlessness / 10 : (100 - restlessness) / 25);
    }

    void addSuspicion(double amount) {
        suspicion = percent(suspicion + amount);
    }

    void calmDown() {
        suspicion = 0;
        unseenFor = SIGHT_MEMORY_SECONDS;
    }

    Book releaseBook() {
        Book held = requireNonNull(book, "there is no book in hand");
        book = null;
        return held;
    }

    /** Tries to put the held book somewhere, and returns whether that worked. */
    boolean releaseBookIf(Predicate<Book> placed) {
        boolean went = book != null && placed.test(book);
        if (went) {
            book = null;
        }
        return went;
    }

    void freeze(double seconds) {
        frozenFor = seconds;
    }

    void keepChasing() {
        chasingFor = CHASE_PAUSE;
    }

    boolean isChasing() {
        return chasingFor > 0;
    }

    boolean isRunning() {
        return walker().isWalking() && walker().velocity().length() > (BRISK + RUN) / 2;
    }

    Walker.Progress walkTo(Vec destination, double speed, double within) {
        return walker().walkTo(destination, frozenFor > 0 ? 0 : speed, within);
    }

    void lookAround() {
        turnOnTheSpot(0.3);
    }

    /** Runs one step's sight check for the shelver. */
    void lookFor(Person shelver, Floor floor) {
        unseenFor = cone().sees(floor, position(), walker().facing(), shelver.position())
                ? 0
                : unseenFor + PhysicsSpace.STEP;
    }

    boolean seesShelverNow() {
        return unseenFor == 0;
    }

    boolean hasShelverInSight() {
        return unseenFor < SIGHT_MEMORY_SECONDS;
    }

    @Override
    protected String activity() {
        return frozenFor > 0 ? "caught!" : super.activity();
    }

    @Override
    protected @Nullable ViewCone viewCone() {
        return isShelver ? null : cone();
    }

    @Override
    protected Drawable sprite() {
        double stride = Math.sin(5 * walked) * Math.min(1, walker().velocity().length() / WALK);
        return new PersonSprite(outfit, stride, book == null ? null : book.cover, reading);
    }

    private ViewCone cone() {
        ViewCone byDay = reading ? READING_CONE : hasShelverInSight() ? TRACKING_CONE : NORMAL_CONE;
        return new ViewCone(byDay.range() * light, byDay.width());
    }
}
