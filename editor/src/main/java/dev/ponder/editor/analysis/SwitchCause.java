package dev.ponder.editor.analysis;

import dev.ponder.design.Consideration;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.situation.Value;
import dev.ponder.text.Rounding;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names the consideration that did most to make one goal overtake another, by the design on screen. */
public final class SwitchCause {
    /** It looks back this far, since little changes from one frame to the next. */
    private static final double SECONDS = 2;

    /** A rise from 0 must not count as endless. */
    private static final double LEAST_SCORE = 0.01;

    /** Its sign is 1 for a consideration of the new goal, and -1 for one of the old. */
    private record Shift(ScoreBreakdown.Leaf was, ScoreBreakdown.Leaf now, int sign) {
        double gain() {
            return sign * Math.log(Math.max(LEAST_SCORE, now.score()) / Math.max(LEAST_SCORE, was.score()));
        }
    }

    private SwitchCause() {}

    /** Returns the cause of an event that is a switch, if it can be told, and else the game's own words. */
    public static String orText(Scorer scorer, AgentTrack track, GoalHistory.TimedEvent timed) {
        boolean isThisSwitch = timed.event().kind() == Frame.Event.Kind.SWITCH
                && timed.event().task().equals(timed.frame().chosen());
        String cause = isThisSwitch ? at(scorer, track, timed.frame()) : null;
        return cause != null ? cause : timed.event().text();
    }

    /** Returns a sentence, or null if no goal overtakes another at this frame or no consideration explains that. */
    private static @Nullable String at(Scorer scorer, AgentTrack track, StoredFrame frame) {
        int index = track.indexOf(frame);
        if (index < 1) {
            return null;
        }
        List<StoredFrame> frames = track.frames();
        String before = frames.get(index - 1).chosen();
        String after = frame.chosen();
        int earlier = index - 1;
        while (earlier > 0
                && frame.time() - frames.get(earlier).time() < SECONDS
                && Objects.equals(frames.get(earlier - 1).chosen(), before)) {
            earlier--;
        }
        if (before == null || after == null || before.equals(after) || frame.current() == null) {
            return null;
        }
        Ranking now = scorer.rank(frame.frame().situation());
        RankingRow winner = now.best(after);
        RankingRow loser = now.best(before);
        if (winner == null
                || loser == null
                || winner.status() != RowStatus.OK
                || now.rows().indexOf(winner) > now.rows().indexOf(loser)) {
            return null;
        }
        Ranking then = scorer.rank(frames.get(earlier).frame().situation());
        return Stream.concat(shifts(then, winner, 1), shifts(then, loser, -1))
                .filter(shift -> shift.gain() > 0)
                .max(Comparator.comparingDouble(Shift::gain))
                .map(shift -> after
                        + (winner.goal().priority() > loser.goal().priority() ? " takes priority over " : " outscores ")
                        + before + ": " + describe(scorer, shift))
                .orElse(null);
    }

    private static Stream<Shift> shifts(Ranking then, RankingRow row, int sign) {
        List<ScoreBreakdown.Leaf> now = leaves(row.considerations()).toList();
        return then.rowsOf(row.task()).stream()
                .filter(old -> old.isFor(row.target()))
                .limit(1)
                .flatMap(old -> leaves(old.considerations()))
                .flatMap(was -> now.stream()
                        .filter(leaf -> leaf.place().equals(was.place()))
                        .limit(1)
                        .map(leaf -> new Shift(was, leaf, sign)));
    }

    private static Stream<ScoreBreakdown.Leaf> leaves(List<ScoreBreakdown> members) {
        return members.stream()
                .flatMap(member -> member instanceof ScoreBreakdown.Branch branch
                        ? leaves(branch.members())
                        : Stream.of((ScoreBreakdown.Leaf) member));
    }

    private static String describe(Scorer scorer, Shift shift) {
        Place place = StructureEdits.resolve(scorer.catalog(), shift.now.place());
        String input = scorer.design().at(place) instanceof Consideration consideration
                ? consideration.expression().label()
                : "its input";
        return "%s %s from %s to %s, as %s went from %s to %s"
                .formatted(
                        shift.now.name(),
                        shift.sign > 0 ? "rose" : "fell",
                        number(shift.was.score()),
                        number(shift.now.score()),
                        input,
                        text(shift.was.value()),
                        text(shift.now.value()));
    }

    private static String text(Value value) {
        return value instanceof Value.Scalar scalar ? number(scalar.number()) : value.text();
    }

    private static String number(double number) {
        return Rounding.brief(Rounding.significant(number, 3));
    }
}
