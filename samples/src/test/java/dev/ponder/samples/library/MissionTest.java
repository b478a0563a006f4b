package dev.ponder.samples.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.runtime.Event;
import dev.ponder.samples.world.PlayerEvent;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the library's missions, from the plan screen to the end of the day. */
class MissionTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void leftAloneTheShelverPlansAndDoesFiveJobsWithTheRoverAndAnotherDayBegins(long seed) {
        LibraryRun game = new LibraryRun(LibraryRun.PEACEFUL, seed, 7);
        Library library = game.library;
        Mission mission = library.mission();
        game.until(10, () -> mission.job() != null);
        assertThat(mission.order).hasSize(5).containsExactlyInAnyOrderElementsOf(mission.jobs);

        for (Job job : mission.order) {
            Rover rover = mission.rover();
            List<Book> books = List.copyOf(job.books);
            assertThat(books).hasSize(job.count).noneMatch(book -> job.kind.endsOnShelf() && book.isInOrder());
            assertThat(rover.cargo).isEqualTo(job.kind == Job.Kind.SHELVE ? books : List.of());
            game.until(60, () -> rover.position().distance(job.area.site()) < 1);
            game.until(200, () -> job.result != Job.Result.OPEN);
            assertThat(job.result).isEqualTo(Job.Result.DONE);
            assertThat(rover.cargo).containsExactlyInAnyOrderElementsOf(job.kind.endsOnShelf() ? List.of() : books);
            assertThat(books).allMatch(book -> (book.shelf == book.home) == job.kind.endsOnShelf());
        }
        assertThat(mission.phase()).isEqualTo(Mission.Phase.OVER);
        assertThat(mission.jobsDone()).isEqualTo(5);
        assertThat(mission.timesSeen).isPositive();

        game.until(10, () -> library.mission() != mission);
        assertThat(library.mission().timeOfDay()).isEqualTo(TimeOfDay.MIDDAY);
        assertThat(game.events).allMatch(event -> event.exception() == null);
    }

    @Test
    void thePlanScreenOutlinesEachJobInItsColourAndClearsForWork() {
        LibraryRun game = new LibraryRun(LibraryRun.DESIGN, 1, 7);
        Mission mission = game.library.mission();
        assertThat(mission.jobs).extracting(job -> job.colour).doesNotHaveDuplicates();
        for (Job job : mission.jobs) {
            Color edge = overlayAt(
                    game.library, job.area.box().centre().x(), job.area.box().bottom());
            assertThat(edge.getAlpha()).isGreaterThan(200);
            assertThat(edge.getRed()).isCloseTo(job.colour.getRed(), within(3));
            assertThat(edge.getBlue()).isCloseTo(job.colour.getBlue(), within(3));
        }
        mission.start();
        assertThat(overlayAt(game.library, 11, 7).getAlpha()).isZero();
        mission.jobs.forEach(job -> mission.endJob(Job.Result.DONE));
        assertThat(overlayAt(game.library, 11, 7).getAlpha()).as("the ending").isPositive();
    }

    private static Color overlayAt(Library library, double x, double y) {
        BufferedImage pixel = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = pixel.createGraphics();
        g.scale(100, 100);
        g.translate(-x, -y);
        library.snapshot(null).overlay().draw(g);
        return new Color(pixel.getRGB(0, 0), true);
    }

    @Test
    void jobsOfEveryKindComeUp() {
        Library library = new LibraryRun(LibraryRun.DESIGN, 1, 2).library;
        assertThat(Stream.generate(() -> new Mission(library))
                        .limit(10)
                        .flatMap(mission -> mission.jobs.stream())
                        .map(job -> job.kind))
                .contains(Job.Kind.values());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void beingCaughtFailsTheJobInHand(long seed) {
        LibraryRun game = new LibraryRun(LibraryRun.DESIGN, seed, 12);
        Job inHand = null;
        while (!game.tasks(Event.Kind.SUCCESS).contains("Chase") && game.library.time() < 600) {
            Mission mission = game.library.mission();
            assertThat(mission.jobs).noneMatch(job -> job.result == Job.Result.FAILED);
            inHand = mission.job();
            int told = game.events.size();
            game.until(60, () -> game.events.size() > told);
        }
        assertThat(inHand.result).isEqualTo(Job.Result.FAILED);
        assertThat(game.library.mission().job()).isNotSameAs(inHand);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void lightAndCrowdChangeWithTheTimeOfDay(long seed) {
        LibraryRun game = new LibraryRun(LibraryRun.PEACEFUL, seed, 7);
        Library library = game.library;
        Person ada = library.brain().agent("patron-1").self();
        game.until(10, () -> library.mission().job() != null);
        List<Double> ranges = new ArrayList<>();
        for (int patrons : List.of(6, 4, 5, 3, 2)) {
            // A player who does nothing keeps the job from being finished meanwhile.
            game.until(90, () -> {
                library.controls().send(new PlayerEvent.Key('z', ada.position()));
                return library.crowd.patrons().size() == patrons && !ada.reading && !ada.hasShelverInSight();
            });
            assertThat(library.snapshot(null).characters()).hasSize(patrons + 1);
            ranges.add(ada.viewCone().range());
            library.mission().endJob(Job.Result.DONE);
        }
        assertThat(ranges).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
        game.send(new PlayerEvent.Key('\n', ada.position()));
        game.until(30, () -> library.crowd.patrons().size() == 6);
    }
}
