package dev.ponder.editor.simulation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes and reads the times and lengths of time of a simulation. */
public final class TimeText {
    public static final double MINUTE = 60;
    public static final double HOUR = 3600;
    public static final double DAY = 86_400;

    private static final Pattern PART = Pattern.compile("\\G\\s*+([\\d.,]++(?:e[+-]?\\d++)?)\\s*+(\\p{Alpha}*+)\\s*+");
    private static final Pattern CLOCK = Pattern.compile("(\\d++):(\\d\\d)(?::(\\d\\d(?:\\.\\d++)?))?");
    private static final Map<Double, List<String>> UNITS = Map.of(
            1.0,
            List.of("", "s", "sec", "secs", "second", "seconds"),
            MINUTE,
            List.of("m", "min", "mins", "minute", "minutes"),
            HOUR,
            List.of("h", "hr", "hrs", "hour", "hours"),
            DAY,
            List.of("d", "day", "days"));

    private TimeText() {}

    /** Returns the time since the start as "14:20:10", with any decimals in the first hour. */
    public static String clock(double seconds) {
        if (seconds >= 1e12) {
            return Rounding.brief(seconds) + " s";
        }
        long millis = seconds < HOUR ? Math.round(seconds * 1000) : 1000 * Math.round(seconds);
        String decimals = String.format(Locale.ROOT, ".%03d", millis % 1000).replaceFirst("\\.?0*$", "");
        return String.format(
                        Locale.ROOT, "%02d:%02d:%02d", millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60)
                + decimals;
    }

    /** Returns a length in at most two units, for reading: "7 h 55 min", "2 min 30 s". */
    public static String brief(double seconds) {
        if (!(seconds >= MINUTE && seconds < 1e12)) {
            return Rounding.brief(seconds) + " s";
        }
        return inUnits(
                Math.round(seconds) >= 10 * MINUTE ? Math.round(seconds / MINUTE) * MINUTE : Math.round(seconds));
    }

    /** Returns a length as {@link #parse} reads it back exactly. */
    public static String exact(double seconds) {
        return seconds >= MINUTE && seconds < 1e12 && seconds == Math.rint(seconds)
                ? inUnits(seconds)
                : Decimals.exact(seconds) + " s";
    }

    /** Reads seconds from "90", "1.5 h", "7 h 30 min", "7:30" (hours and minutes) or "7:30:10". */
    public static OptionalDouble parse(String text) {
        String plain = Names.key(text);
        Matcher clock = CLOCK.matcher(plain);
        if (clock.matches()) {
            return OptionalDouble.of(HOUR * Double.parseDouble(clock.group(1))
                    + MINUTE * Double.parseDouble(clock.group(2))
                    + Double.parseDouble(requireNonNullElse(clock.group(3), "0")));
        }
        double seconds = 0;
        int end = 0;
        for (Matcher part = PART.matcher(plain); part.find(); end = part.end()) {
            String unit = part.group(2);
            // In "7 h 30" the last number could be minutes or seconds.
            double size = unit.isEmpty() && end > 0
                    ? Double.NaN
                    : UNITS.keySet().stream()
                            .filter(known -> requireNonNull(UNITS.get(known)).contains(unit))
                            .findFirst()
                            .orElse(Double.NaN);
            seconds += size * Decimals.parse(part.group(1)).orElse(Double.NaN);
        }
        return end > 0 && end == plain.length() && Double.isFinite(seconds)
                ? OptionalDouble.of(seconds)
                : OptionalDouble.empty();
    }

    /** Says why {@link #parse} did not read a text. */
    public static String whyNotADuration(String text) {
        return Decimals.whyNotANumber(text)
                .replaceFirst(" is not a number$", " is not a length of time, such as 90, 15 min or 7 h 30 min");
    }

    private static String inUnits(double seconds) {
        long whole = (long) seconds;
        return Stream.of(whole / 3600 + " h", whole / 60 % 60 + " min", whole % 60 + " s")
                .filter(part -> !part.startsWith("0 "))
                .collect(Collectors.joining(" "));
    }
}
