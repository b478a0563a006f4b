package dev.ponder.samples.sheeple;

import dev.ponder.runtime.Brain;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Gesture;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The Sheeple's world: who is in it, and the simple actions that their plans are made of. */
public final class Pasture extends World<Sheeple> {
    private static final List<String> NAMES =
            List.of("Dolly", "Bram", "Flossie", "Hogget", "Merino", "Nubbin", "Purl", "Tuft", "Yarn", "Skein");
    private static final List<String> PROFILES = List.of("Sheeple", "Addict", "Sheeple", "Dozer");

    private final List<Sheeple> flock = new ArrayList<>();
    private final Things things;
    private final SheepleSensors senses;
    private final PlayerTools hand = new PlayerTools(this);
    private double worstHunger;

    /** The first of the flock starts hungry, with no Symbols, beside a fridge that is empty. */
    public Pasture(Brain<Sheeple> brain, long seed, int agents) {
        super(brain, Things.floorFor(agents), seed, agents);
        things = new Things(space());
        senses = new SheepleSensors(things, brain);
        brain.actionPerRun("FindPath", () -> new TravelActions.FindPath(this))
                .action("Travel", new TravelActions.Travel(this))
                .action("Wait", new Activity.Wait())
                .action("Watch", new Activity.Watch())
                .action("Buy", new Activity.Buy())
                .action("OpenFridge", new Activity.OpenFridge("opening the fridge"))
                .action("CheckFridge", new Activity.CheckFridge())
                .action("Eat", new Activity.Eat("eating"))
                .action("Graze", new Activity.Eat("eating grass"))
                .action("Sleep", new Activity.Sleep())
                .action("Bleat", new Activity.Bleat());
        admit(new Sheeple(space().addWalker(new Vec(4.5, 3.5), new Vec(-1, 0)), 50, 90, 20));
        while (flock.size() < agents) {
            Sheeple sheeple = new Sheeple(
                    space().addWalker(space().paths().anywhere(random()), Vec.toward(random().nextDouble(2 * Math.PI))),
                    random().nextDouble(5, 50),
                    random().nextDouble(25, 100),
                    random().nextDouble(10, 80));
            sheeple.symbols = random().nextInt(4);
            admit(sheeple);
        }
        brain.agents().forEach(senses::update);
    }

    @Override
    public Drawable scenery() {
        return new PastureScenery(space().floor().room());
    }

    @Override
    protected void play(Gesture gesture) {
        hand.play(gesture);
    }

    @Override
    protected void sense() {
        hand.pull();
        things.all().forEach(Thing::live);
        for (Sheeple sheeple : flock) {
            sheeple.live();
            worstHunger = Math.max(worstHunger, sheeple.hunger);
        }
        brain().agents().forEach(senses::update);
    }

    @Override
    protected Drawable props() {
        List<Drawable> props = new ArrayList<>();
        flock.forEach(sheeple -> props.add(ThoughtBubbles.drain(sheeple, time())));
        things.all().stream()
                .sorted(Comparator.comparingDouble(thing -> thing.box.top()))
                .forEach(thing -> props.add(ThingSprite.of(thing, time())));
        return Drawable.all(props);
    }

    @Override
    protected Drawable effects() {
        return Drawable.all(Stream.concat(
                        flock.stream().map(ThoughtBubbles::needs),
                        flock.stream().map(sheeple -> ThoughtBubbles.mood(sheeple, time())))
                .toList());
    }

    @Override
    protected String status() {
        return "On their backs: hunger (orange), energy (blue), boredom (pink); gold diamonds are Symbols"
                + (space().hasFacingTest() ? "" : " · The facing test is off")
                + (things.isFull() ? " · There is no room for more things" : "");
    }

    @Override
    protected String help() {
        return PlayerTools.HELP;
    }

    @Override
    protected String outcome() {
        return "Symbols saved "
                + flock.stream().mapToInt(sheeple -> sheeple.symbols).sum() + ", worst hunger "
                + Math.round(worstHunger) + " %";
    }

    List<Sheeple> flock() {
        return flock;
    }

    Things things() {
        return things;
    }

    private void admit(Sheeple sheeple) {
        int number = flock.size();
        flock.add(sheeple);
        brain().spawn("sheeple-" + (number + 1), sheeple, PROFILES.get(number % PROFILES.size()))
                .named(NAMES.get(number % NAMES.size())
                        + (number < NAMES.size() ? "" : " " + (1 + number / NAMES.size())));
    }
}
