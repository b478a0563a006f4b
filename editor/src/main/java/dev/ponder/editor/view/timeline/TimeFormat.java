package dev.ponder.editor.view.timeline;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.text.Rounding;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Formats the times of a game or a recording. */
public final class TimeFormat {
    private static final double[] STEPS = {
        15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, TimeText.DAY
    };

    private TimeFormat() {}

    /** Returns game seconds as "1:05.3". */
    public static String time(double seconds, int decimals) {
        if (Math.abs(seconds) >= 1e9) {
            return Rounding.brief(seconds) + " s";
        }
        long unit = (long) Math.pow(10, decimals);
        long ticks = Math.round(Math.abs(seconds) * unit);
        long whole = ticks / unit;
        return (seconds < 0 && ticks > 0 ? "−" : "")
                + (whole < 3600
                        ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
                        : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60))
                + (decimals == 0 ? "" : "." + Long.toString(unit + ticks % unit).substring(1));
    }

    /** Returns a length of time as "20 s" or "2 min". */
    static String length(double seconds) {
        return seconds >= 120 && seconds % 60 == 0
                ? Rounding.brief(seconds / 60) + " min"
                : Rounding.brief(seconds) + " s";
    }

    /** Returns a round interval between ticks that is at least this long. */
    static double step(double least) {
        if (least > TimeText.DAY) {
            return TimeText.DAY * Math.ceil(least / TimeText.DAY);
        }
        return least <= 10
                ? DoubleStream.of(1, 2, 2.5)
                        .map(times -> PlotRange.roundStep(least * times))
                        .filter(step -> step >= least)
                        .findFirst()
                        .orElse(least)
                : Arrays.stream(STEPS).filter(step -> step >= least).findFirst().orElseThrow();
    }
}
