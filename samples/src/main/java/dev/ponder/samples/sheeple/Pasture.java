package dev.ponder.samples.sheeple;

import dev.ponder.runtime.Brain;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Guide;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Role;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Sheeple world. It spawns the flock, and registers the primitive actions that the planner chains together. */
public final class Pasture extends World<Sheeple> {
    private static final List<String> NAMES =
            List.of("Dolly", "Bram", "Flossie", "Hogget", "Merino", "Nubbin", "Purl", "Tuft", "Yarn", "Skein");

    private final List<Sheeple> flock = new ArrayList<>();
    private final List<Role> roles;
    private final PastureObjects objects;
    private final SheepleSensors sensors;
    private final PlayerTools tools = new PlayerTools(this);
    private @Nullable Crows crows;
    private double worstHunger;

    /** The first of the flock starts hungry, with no Symbols, beside a fridge that is empty. */
    public Pasture(Brain<Sheeple> brain, long seed, int agents) {
        super(brain, PastureObjects.floorFor(agents), seed, agents);
        roles = Role.forCrowd(brain, "Sheeple");
        objects = new PastureObjects(space(), () -> flock.forEach(sheeple -> sheeple.targetsAreStale = true));
        sensors = new SheepleSensors(objects, brain);
        brain.actionPerRun("FindPath", saved(() -> new TravelActions.FindPath(this)))
                .action("Travel", new TravelActions.Travel(this))
                .action("Wait", new StationaryAction.Wait())
                .action("Watch", new StationaryAction.Watch())
                .action("Buy", new StationaryAction.Buy())
                .action("OpenFridge", new StationaryAction.OpenFridge("opening the fridge"))
                .action("CheckFridge", new StationaryAction.CheckFridge())
                .action("Eat", new StationaryAction.Eat("eating"))
                .action("Graze", new StationaryAction.Eat("eating grass"))
                .action("Sleep", new StationaryAction.Sleep())
                .action("Bleat", new StationaryAction.Bleat());
        spawn(new Sheeple(space().addWalker(new Vec(4.5, 3.5), new Vec(-1, 0)), 50, 90, 20));
        while (flock.size() < agents) {
            Sheeple sheeple = new Sheeple(
                    space().addWalker(
                                    space().paths().randomPoint(random()),
                                    Vec.toward(random().nextDouble(2 * Math.PI))),
                    random().nextDouble(5, 50),
                    random().nextDouble(25, 100),
                    random().nextDouble(10, 80));
            sheeple.symbols = random().nextInt(4);
            spawn(sheeple);
        }
        brain.agents().forEach(sensors::update);
    }

    /** Adds a few crows, which have that brain, and returns this pasture. */
    public Pasture withCrows(Brain<Crow> theirs, long seed) {
        crows = new Crows(this, theirs, seed);
        return this;
    }

    @Override
    public Map<String, Brain<?>> otherBrains() {
        return crows == null ? Map.of() : Map.of("Crows", crows.brain);
    }

    @Override
    public Drawable scenery() {
        return new PastureScenery(space().floor().room());
    }

    @Override
    protected void handleInput(PlayerEvent event) {
        tools.handleInput(event);
    }

    @Override
    protected void updateSensors() {
        tools.pull();
        if (crows != null) {
            crows.step();
        }
        objects.all().forEach(PastureObject::tick);
        for (Sheeple sheeple : flock) {
            sheeple.tick();
            worstHunger = Math.max(worstHunger, sheeple.hunger);
        }
        brain().agents().forEach(sensors::update);
    }

    @Override
    protected Drawable props() {
        List<Drawable> props = new ArrayList<>();
        flock.forEach(sheeple -> props.add(ThoughtBubbles.drain(sheeple, time())));
        objects.all().stream()
                .sorted(Comparator.comparingDouble(object -> object.box.top()))
                .forEach(object -> props.add(PastureObjectSprite.of(object, time())));
        props.add(crows == null ? Drawable.NOTHING : crows.picture());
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
                + (objects.isFull() ? " · There is no room for more things" : "");
    }

    @Override
    public Guide guide() {
        return new Guide(
                PlayerTools.HELP,
                List.of(
                        "Open Starving > Desperate, and drag its step to the far left. The flock gives up on snacks, and eats grass.",
                        "Give Tiredness a Min score of 0 and a Priority of 4. They fall asleep where they stand.",
                        "Give Boredom a Priority of 4. They make for the repeater, however hungry."));
    }

    @Override
    protected Vec placeOf(Object target) {
        return ((PastureObject) target).centre();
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

    PastureObjects objects() {
        return objects;
    }

    private void spawn(Sheeple sheeple) {
        int number = flock.size();
        Role role = roles.get(number % roles.size());
        flock.add(sheeple);
        brain().spawn("sheeple-" + (number + 1), sheeple, role.profile(), role.traits())
                .named(NAMES.get(number % NAMES.size())
                        + (number < NAMES.size() ? "" : " " + (1 + number / NAMES.size())));
    }
}
