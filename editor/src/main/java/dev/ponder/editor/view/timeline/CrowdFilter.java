package dev.ponder.editor.view.timeline;

import dev.ponder.editor.analysis.Crowd;
import dev.ponder.editor.analysis.Crowd.Lane;
import dev.ponder.editor.view.kit.MatchRank;
import java.util.Comparator;

/** Which lanes the Crowd tab shows, and in what order. The text is looked for in an agent's name, profile and latest goal. */
record CrowdFilter(String text, Only only, Order order) {

    enum Only {
        ALL("Everyone"),
        FAILING("Who has failed"),
        DITHERING("Who has dithered");

        final String title;

        Only(String title) {
            this.title = title;
        }
    }

    enum Order {
        ARRIVAL,
        PROFILE,
        GOAL,
        FAILURES,
        DITHERING
    }

    Crowd apply(Crowd crowd) {
        Comparator<Lane> comparator = switch (order) {
            case ARRIVAL -> Comparator.comparingInt(unused -> 0);
            case PROFILE -> Comparator.comparing(lane -> lane.agent().profile());
            case GOAL -> Comparator.comparing(Lane::goal);
            case FAILURES -> Comparator.comparingInt(lane -> -lane.failures().size());
            case DITHERING -> Comparator.comparingInt(lane -> -lane.flips());
        };
        return new Crowd(crowd.lanes().stream()
                .filter(lane -> only == Only.ALL
                        || (only == Only.FAILING ? !lane.failures().isEmpty() : lane.flips() > 0))
                .filter(lane -> MatchRank.of(lane.agent().label(), lane.agent().profile() + " " + lane.goal(), text)
                        != MatchRank.NONE)
                .sorted(comparator)
                .toList());
    }
}
