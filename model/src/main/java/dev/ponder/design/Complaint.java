package dev.ponder.design;

/** Something wrong, said without its place. */
public record Complaint(Severity severity, String message) {
    static Complaint error(String message) {
        return new Complaint(Severity.ERROR, message);
    }

    static Complaint warning(String message) {
        return new Complaint(Severity.WARNING, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
