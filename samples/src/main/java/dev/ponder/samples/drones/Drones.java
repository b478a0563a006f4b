package dev.ponder.samples.drones;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Guide;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Role;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The drone world. It spawns the agents, and holds the game rules for decoys, shocks and waking Sheeple. */
public final class Drones extends World<Actor> {
    private static final Vec PATCHMAN_STARTS = new Vec(1.2, 11);
    private static final int MAX_DECOYS = 5;
    private static final int PLACE_SAMPLES = 16;

    private final DroneSensors sensors;
    private final List<Pen> pens;
    private final List<Agent<Actor>> drones = new ArrayList<>();
    private final List<Targetable> targetables = new ArrayList<>();
    private final VisualEffects visualEffects = new VisualEffects();
    private final DroneReflexes reflexes = new DroneReflexes(drones, visualEffects);
    private final @Nullable Patchman patchman;
    private int decoysDropped;
    private int decoysDestroyed;
    private int dronesShocked;
    private int sheepleWoken;

    /** Spawns that many agents. The last is Patchman, unless there is only one. */
    public Drones(Brain<Actor> brain, long seed, int agents) {
        this(brain, seed, agents, Yard.enoughFor(Math.max(1, agents - 1)));
    }

    private Drones(Brain<Actor> brain, long seed, int agents, List<Yard> yards) {
        super(brain, Yard.floor(yards), seed, agents);
        int guards = Math.max(1, agents - 1);
        pens = yards.stream().map(yard -> new Pen(yard, guards / yards.size())).toList();
        sensors = new DroneSensors(this, brain);
        DroneActions.register(this);
        PatchmanActions.register(this);
        List<Role> roles = Role.forCrowd(brain, "Drone", "Patchman");
        for (int number = 0; number < guards; number++) {
            launchDrone(number, roles);
        }
        patchman = agents == 1 ? null : new Patchman(space().addWalker(PATCHMAN_STARTS, new Vec(1, 0)));
        if (patchman != null) {
            targetables.add(patchman);
            Agent<Actor> intruder =
                    brain.spawn(patchman.id(), patchman, "Patchman").named("Patchman");
            drones.forEach(drone -> intruder.addTarget(drone.id(), "drone", drone.self()));
        }
        updateSensors();
    }

    @Override
    public Drawable scenery() {
        return new YardScenery(
                space().floor(), pens.stream().map(pen -> pen.yard).toList());
    }

    @Override
    protected void handleInput(PlayerEvent event) {
        if (event instanceof PlayerEvent.Press press && press.secondary()) {
            dropDecoy(press.point());
        } else if (event instanceof PlayerEvent.Key key && patchman != null) {
            if (key.key() == 'q') {
                dropDecoy(patchman.position().plus(patchman.walker().facing().times(0.8)));
            } else if (key.key() == 'e' && !patchman.isDead()) {
                shock(patchman);
            } else if (key.key() == 'f' && !patchman.isDead()) {
                wakeSheeple(patchman.position());
            }
        }
    }

    @Override
    protected void updateSensors() {
        visualEffects.fade();
        pens.forEach(Pen::tick);
        drones.forEach(reflexes::react);
        for (Agent<Actor> agent : brain().agents()) {
            if (agent.self() instanceof Drone drone) {
                drone.tick();
                sensors.update(agent, drone);
            } else if (agent.self() instanceof Patchman intruder) {
                intruder.tick();
                sensors.update(agent, intruder);
            }
        }
        clearAwayDecoys();
    }

    @Override
    protected Drawable props() {
        List<Drawable> props = new ArrayList<>();
        pens.forEach(pen -> props.add(DroneProps.pen(pen, time())));
        for (Targetable targetable : targetables) {
            if (targetable instanceof Decoy decoy) {
                props.add(DroneProps.decoy(decoy, time()));
            }
        }
        drones.forEach(agent -> props.add(DroneProps.battery((Drone) agent.self())));
        if (patchman != null) {
            props.add(DroneProps.health(patchman));
        }
        return Drawable.all(props);
    }

    @Override
    protected Drawable effects() {
        return visualEffects.picture();
    }

    @Override
    protected String status() {
        String score = "Woken " + sheepleWoken + " · shocked " + dronesShocked + " · decoys shot " + decoysDestroyed;
        return patchman == null
                ? score
                : score + " · torn " + patchman.timesTorn + " · shock " + (patchman.canShock() ? "ready" : "charging");
    }

    @Override
    public Guide guide() {
        return new Guide(
                "WASD move · E shock · Q or right-click a decoy · F at the fence wakes a Sheeple",
                List.of(
                        "Open Energy > Battery low, and drag the curve's middle to the far right. The drones make for the stations.",
                        "Give Twirl a Priority of 1. They drop everything, and spin on the spot.",
                        "Mute Random > Stuck. They all lurch about."));
    }

    @Override
    protected Vec placeOf(Object target) {
        return target instanceof Contact contact ? contact.position : ((Actor) target).position();
    }

    @Override
    protected String outcome() {
        return "Sheeple woken " + sheepleWoken + "; decoys dropped " + decoysDropped + ", destroyed " + decoysDestroyed
                + "; drones shocked " + dronesShocked + "; Patchman torn "
                + (patchman == null ? 0 : patchman.timesTorn);
    }

    List<Targetable> targetables() {
        return targetables;
    }

    Pen nearestPen(Vec point) {
        return point.nearest(pens.stream(), pen -> pen.yard.pen().centre()).orElseThrow();
    }

    @Nullable
    Drone nearestDrone(Vec point) {
        return point.nearest(drones.stream().map(agent -> (Drone) agent.self()), Drone::position)
                .orElse(null);
    }

    /** Returns the best of a few random places round a point. */
    Vec bestPlaceNear(Vec centre, double radius, ToDoubleFunction<Vec> score) {
        return Stream.generate(() -> placeNear(centre, radius))
                .limit(PLACE_SAMPLES)
                .max(Comparator.comparingDouble(score))
                .orElseThrow();
    }

    Vec placeNear(Vec centre, double radius) {
        Vec offset = Vec.toward(random().nextDouble(2 * Math.PI)).times(radius * random().nextDouble(0.4, 1));
        return space().paths().nearestOpen(centre.plus(offset));
    }

    /** Past the limit the oldest decoy is destroyed, so that a drone's ranking stays short enough to read. */
    void dropDecoy(Vec where) {
        List<Targetable> decoys = targetables.stream()
                .filter(targetable -> targetable instanceof Decoy && !targetable.isDead())
                .toList();
        while (decoys.size() >= MAX_DECOYS && !decoys.get(0).isDead()) {
            decoys.get(0).takeShot();
        }
        Decoy decoy = new Decoy(
                ++decoysDropped,
                space().paths().nearestOpen(space().floor().room().grown(-1).clamp(where)));
        targetables.add(decoy);
        visualEffects.lob(patchman == null ? where : patchman.position(), decoy.position());
    }

    void shock(Patchman intruder) {
        if (!intruder.canShock()) {
            return;
        }
        intruder.discharge();
        visualEffects.pulse(intruder.position());
        for (Agent<Actor> agent : drones) {
            Drone drone = (Drone) agent.self();
            if (drone.position().distance(intruder.position()) <= Patchman.SHOCK_REACH) {
                drone.damage = 100;
                dronesShocked++;
                agent.note("was shocked");
                visualEffects.bolt(intruder.position(), drone.position());
            }
        }
    }

    /** Rattles the fence, if there is one within reach, and returns whether that woke anyone. */
    boolean wakeSheeple(Vec from) {
        Pen pen = nearestPen(from);
        boolean woke = pen.yard.pen().grown(1.2).contains(from) && pen.wakeOne();
        sheepleWoken += woke ? 1 : 0;
        return woke;
    }

    private void clearAwayDecoys() {
        for (Targetable targetable : List.copyOf(targetables)) {
            if (targetable instanceof Decoy && targetable.isDead()) {
                targetables.remove(targetable);
                decoysDestroyed++;
                visualEffects.stuffing(targetable.position());
            }
        }
    }

    /** Drones start spread along their patrol route, with different charges. */
    private void launchDrone(int number, List<Role> roles) {
        Role role = roles.get(number % roles.size());
        Pen pen = pens.get(number % pens.size());
        List<Vec> posts = pen.yard.posts();
        int post = number / pens.size() % posts.size();
        int next = (post + 1) % posts.size();
        Vec leg = posts.get(post).to(posts.get(next));
        Vec place = placeNear(posts.get(post).plus(leg.times(random().nextDouble(0.8))), 0.8);
        Drone drone = new Drone(space().addWalker(place, leg.unit()), pen, DroneSprites.paint(number % roles.size()));
        drone.nextPost = next;
        drone.energy = 100 - 16 * post - random().nextDouble(15);
        drone.sinceTwirl = random().nextDouble(14);
        drones.add(brain().spawn("drone-" + (number + 1), drone, role.profile(), role.traits())
                .named(role.profile() + " " + (number + 1)));
    }
}
