package dev.ponder.design;

/** An error or warning, with its place in the design. A problem of a value or situation alone is at {@link Place#DESIGN}. */
public record Problem(Severity severity, Place place, String message) {
    public static Problem error(String message) {
        return new Problem(Severity.ERROR, Place.DESIGN, message);
    }

    static Problem warning(String message) {
        return new Problem(Severity.WARNING, Place.DESIGN, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public String describe(Design design) {
        return design.describe(place) + ": " + message;
    }
}
