package dev.ponder.design;

/** The design itself, or one of its lists. */
public enum Section {
    DESIGN("design"),
    INPUT("input"),
    KIND("kind"),
    SHARED("shared consideration"),
    TASK("task"),
    PROFILE("profile"),
    TRAIT("trait"),
    SCENARIO("scenario");

    private final String noun;

    Section(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }
}
