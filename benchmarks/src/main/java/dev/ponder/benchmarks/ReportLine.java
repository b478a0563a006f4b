package dev.ponder.benchmarks;

import dev.ponder.text.Decimals;
import dev.ponder.text.Rounding;

/** A line of the report. Any part that does not apply is empty. */
record ReportLine(String what, String ponder, String baseline, String ratio, String target, String verdict) {
    static final ReportLine HEADINGS = new ReportLine("what", "Ponder", "baseline", "ratio", "reach", "");

    static ReportLine of(String what, String ponder) {
        return new ReportLine(what, ponder, "", "", "", "");
    }

    static ReportLine ofTimes(String what, double seconds, double baseline) {
        return of(what, time(seconds)).beside(time(baseline), seconds / baseline);
    }

    static ReportLine ofTimes(String what, double seconds, double baseline, double maxRatio) {
        return ofTimes(what, seconds, baseline)
                .reaching(Rounding.brief(maxRatio) + "x", seconds <= maxRatio * baseline);
    }

    static ReportLine ofTimeUnder(String what, double seconds, double max) {
        return of(what, time(seconds)).reaching(time(max), seconds < max);
    }

    ReportLine beside(String other, double quotient) {
        return new ReportLine(what, ponder, other, Rounding.fixed(quotient, 2), target, verdict);
    }

    ReportLine reaching(String limit, boolean met) {
        return new ReportLine(what, ponder, baseline, ratio, limit, met ? "met" : "NOT MET");
    }

    static String time(double seconds) {
        return seconds < 1e-3
                ? digits(seconds * 1e6) + " us"
                : seconds < 1 ? digits(seconds * 1e3) + " ms" : digits(seconds) + " s";
    }

    static String memory(long bytes) {
        return digits((double) bytes / (1 << 20)) + " MiB";
    }

    @Override
    public String toString() {
        return "%-62s %11s %11s %6s %9s  %s"
                .formatted(what, ponder, baseline, ratio, target, verdict)
                .stripTrailing();
    }

    private static String digits(double number) {
        return Decimals.exact(Rounding.significant(number, 3));
    }
}
