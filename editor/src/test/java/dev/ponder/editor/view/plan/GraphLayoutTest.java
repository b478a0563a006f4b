package dev.ponder.editor.view.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import dev.ponder.editor.explain.TaskGraph;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GraphLayoutTest {
    /** Each of 200 tasks needs what the next brings about, and what the seventh after it does. */
    private static Scorer network() {
        return Scorers.of("'inputs': %s, 'tasks': %s"
                .formatted(
                        IntStream.range(0, 200)
                                .mapToObj(i -> "{'name': 'f%d', 'type': 'boolean'}".formatted(i))
                                .toList(),
                        IntStream.range(0, 200)
                                .mapToObj(i -> "{'name': 'T%d', 'pre': ['f%d', 'f%d'], 'post': ['f%d']%s}"
                                        .formatted(i, (i + 1) % 200, (i + 7) % 200, i, i == 0 ? ", 'score': {}" : ""))
                                .toList()));
    }

    @Test
    void aLargeNetworkShowsTheNeighbourhoodOfTheSelection() {
        TaskGraph graph = TaskGraph.around(network(), 100, Set.of());

        assertThat(graph.boxes())
                .hasSize(TaskGraph.MAX_BOXES)
                .extracting(TaskGraph.Box::name)
                .contains("T100", "T99", "T101", "T93", "T107");
        assertThat(graph.leftOut()).isEqualTo(200 - TaskGraph.MAX_BOXES);
    }

    @Test
    void boxesDoNotOverlapAndEachLineEndsAtItsTask() {
        GraphLayout layout = GraphLayout.of(TaskGraph.around(network(), 100, Set.of()));

        for (GraphLayout.PlacedBox box : layout.boxes()) {
            assertThat(layout.boxes())
                    .filteredOn(other -> other.bounds().intersects(box.bounds()))
                    .containsExactly(box);
            for (GraphLayout.Line line : layout.lines()) {
                if (line.to() == box.box().task()) {
                    assertThat(line.points()
                                    .get(line.points().size() - 1)
                                    .distance(box.bounds().getX(), box.bounds().getY() + GraphLayout.TITLE_HEIGHT / 2))
                            .isLessThan(1);
                }
            }
        }
        assertThat(layout.lines())
                .anyMatch(line -> line.from() == 100 && line.to() == 107 && line.role() == TaskGraph.Role.CONDITION);
    }
}
