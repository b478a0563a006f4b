package dev.ponder.samples.library;

import dev.ponder.runtime.Agent;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Role;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spawns and despawns the patrons by the time of day. The first stays all day, for the editor to watch. */
final class Patrons {
    private static final List<String> NAMES =
            List.of("Ada", "Ben", "Cleo", "Dev", "Edie", "Finn", "Gus", "Hana", "Ivo", "June", "Kit", "Lena");

    private final Library library;
    private final int maxPatrons;
    private final List<Role> roles;
    private final Map<Integer, Agent<Person>> present = new TreeMap<>();

    Patrons(Library library, int maxPatrons) {
        this.library = library;
        this.maxPatrons = maxPatrons;
        roles = Role.forCrowd(library.brain(), "Patron", "Shelver");
        for (int number = 0; number < maxPatrons; number++) {
            Agent<Person> patron = spawn(
                    number,
                    number == 0 ? new Vec(3.8, 7) : vacantPlace(),
                    number == 0 ? 0 : library.random().nextDouble(2 * Math.PI));
            if (number % 2 == 1) {
                library.borrow(
                        patron.self(),
                        library.collection.bookcaseNear(patron.self().position()));
            }
        }
    }

    Collection<Agent<Person>> patrons() {
        return present.values();
    }

    /** Tells surplus patrons to leave, despawns those who have left, and spawns missing ones where a door is clear. */
    void update(TimeOfDay now) {
        long due = Math.max(1, Math.round(maxPatrons * now.crowd));
        for (int number = 0; number < maxPatrons; number++) {
            Agent<Person> agent = present.get(number);
            if (agent == null) {
                if (number < due) {
                    spawnAtDoor(number);
                }
            } else if (agent.self().gone) {
                present.remove(number);
                agent.despawn();
                library.space().removeWalker(agent.self().walker());
            } else {
                agent.self().timeToGo = number >= due;
            }
        }
    }

    @Nullable
    Person nearest(Vec point, Predicate<Person> which) {
        return point.nearest(patrons().stream().map(Agent::self).filter(which), Person::position)
                .orElse(null);
    }

    private void spawnAtDoor(int number) {
        Box mat = library.plan.doors.get(number % library.plan.doors.size());
        if (isVacant(mat.centre(), 1.2)) {
            spawn(
                            number,
                            mat.centre(),
                            mat.centre().to(library.plan.floor.room().centre()).angle())
                    .think();
        }
    }

    private Agent<Person> spawn(int number, Vec place, double facing) {
        Person person = new Person(
                library.space().addWalker(place, Vec.toward(facing)), false, PersonSprite.Outfit.patron(number));
        String name =
                NAMES.get(number % NAMES.size()) + (number < NAMES.size() ? "" : " " + (1 + number / NAMES.size()));
        Role role = roles.get(number % roles.size());
        Agent<Person> agent = library.brain()
                .spawn("patron-" + (number + 1), person, role.profile(), role.traits())
                .named(name);
        present.put(number, agent);
        return agent;
    }

    private Vec vacantPlace() {
        return Stream.generate(() -> library.space().paths().randomPoint(library.random()))
                .filter(place -> isVacant(place, Walker.RADIUS))
                .findFirst()
                .orElseThrow();
    }

    private boolean isVacant(Vec place, double metres) {
        return patrons().stream().allMatch(patron -> patron.self().position().distance(place) > metres);
    }
}
