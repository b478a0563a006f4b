package dev.ponder.design;

/** A reference to a shared consideration or group, by name. */
public record Use(String name, double weight, boolean muted) implements Member {
    @Override
    public String note() {
        return "";
    }

    @Override
    public Use withName(String name) {
        return new Use(name, weight, muted);
    }

    @Override
    public Use withWeight(double weight) {
        return new Use(name, weight, muted);
    }

    @Override
    public Use withMuted(boolean muted) {
        return new Use(name, weight, muted);
    }
}
