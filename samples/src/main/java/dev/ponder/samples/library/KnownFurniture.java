package dev.ponder.samples.library;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Vec;
import java.util.Comparator;
import java.util.List;

/** Gives each patron the desks and the shelves that it has in mind, as targets for the design to pick from. */
final class KnownFurniture {
    private static final int DESKS = 3;
    private static final int SHELVES = 4;
    private static final int SECTIONS = 4;

    private final Library library;
    private final Handle<double[]> targetPosition;

    KnownFurniture(Library library, Handle<double[]> targetPosition) {
        this.library = library;
        this.targetPosition = targetPosition;
    }

    /** Replaces the patron's furniture with the nearest desks, and a few random shelves of the sections round it. */
    void update(Agent<Person> patron) {
        Vec here = patron.self().position();
        List<Bookcase> near = library.collection.sections.stream()
                .sorted(Comparator.comparingDouble(
                        section -> section.area.site().distance(here)))
                .limit(SECTIONS)
                .flatMap(section -> section.bookcases.stream())
                .toList();
        patron.targets().stream()
                .filter(target -> !(target.object() instanceof Stimulus))
                .forEach(Target::remove);
        library.plan.desks.stream()
                .sorted(Comparator.comparingDouble(desk -> desk.centre().distance(here)))
                .limit(DESKS)
                .forEach(desk -> add(patron, "desk", library.plan.desks.indexOf(desk), desk, desk.centre()));
        library.random()
                .ints(0, near.size())
                .distinct()
                .limit(SHELVES)
                .mapToObj(near::get)
                .forEach(shelf ->
                        add(patron, "shelf", library.collection.bookcases.indexOf(shelf), shelf, shelf.front.stand()));
    }

    private void add(Agent<Person> patron, String kind, int index, Object thing, Vec at) {
        patron.addTarget(kind + "-" + (index + 1), kind, thing).set(targetPosition, at.x(), at.y());
    }
}
