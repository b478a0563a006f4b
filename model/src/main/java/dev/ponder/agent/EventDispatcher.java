package dev.ponder.agent;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Hands a brain's events to its listeners. While there are none, no event is made. */
public final class EventDispatcher {
    public final List<Consumer<AgentEvent>> listeners = new CopyOnWriteArrayList<>();
    /** Unlike listeners, these are told of a switch while the agent is still as {@code think} saw it, and the flag is then true. */
    public final List<BiConsumer<AgentEvent, Boolean>> observers = new CopyOnWriteArrayList<>();

    private final Set<String> logged = new HashSet<>();

    /** Logs to the logger that the manual names. */
    public static void warn(String message, Exception exception) {
        Logger.getLogger("dev.ponder.runtime").log(Level.WARNING, message, exception);
    }

    public boolean hasListeners() {
        return !listeners.isEmpty() || !observers.isEmpty();
    }

    void notifyObservers(AgentEvent event, boolean beforeSwitch) {
        observers.forEach(observer -> observer.accept(event, beforeSwitch));
    }

    void notifyListeners(AgentEvent event) {
        for (Consumer<AgentEvent> listener : listeners) {
            try {
                listener.accept(event);
            } catch (Exception e) {
                logOnce("a listener", e);
            }
        }
    }

    /** Logs a stack trace, but not sixty times a second. */
    void logOnce(String thrower, Exception exception) {
        if (logged.add(thrower + " " + exception.getClass().getName())) {
            warn(thrower + " threw; repeats are not logged", exception);
        }
    }
}
