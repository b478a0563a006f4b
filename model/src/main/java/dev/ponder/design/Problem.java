package dev.ponder.design;

/** Something wrong in a design, and where. */
public record Problem(Severity severity, Place place, String message) {
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public String describe(Design design) {
        return design.describe(place) + ": " + message;
    }
}
