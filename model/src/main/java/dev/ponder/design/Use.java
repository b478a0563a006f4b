package dev.ponder.design;

/** Stands for the shared entry of that name. */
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
