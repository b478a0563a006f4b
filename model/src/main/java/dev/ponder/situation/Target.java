package dev.ponder.situation;

/** Something that a goal can be aimed at. Its state leaves out the {@code target.} prefix; its id is opaque text. */
public record Target(String id, String kind, State state) {

    public Target withId(String id) {
        return new Target(id, kind, state);
    }

    public Target withKind(String kind) {
        return new Target(id, kind, state);
    }

    public Target withState(State state) {
        return new Target(id, kind, state);
    }
}
