package dev.ponder.link;

/**
 * An entry of the game's list of agents. All but the id may be empty.
 *
 * @param task its goal at the moment
 */
public record AgentInfo(String id, String name, String profile, String task) {
    /** Returns what to call it: its name, or else its id. */
    public String label() {
        return name.isBlank() ? id : name;
    }
}
