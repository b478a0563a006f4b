package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Hands a brain's events to its listeners. While there are none, no event is made. */
public final class EventDispatcher {
    public final List<Consumer<AgentEvent>> listeners = new ArrayList<>();

    /** Unlike listeners, these are told of a switch while the agent is still as {@code think} saw it, and the flag is then true. */
    public final List<BiConsumer<AgentEvent, Boolean>> observers = new ArrayList<>();

    /** Takes what the game's code has thrown, in place of the log. */
    public @Nullable Consumer<AgentEvent> errorHandler;

    private final Set<String> logged = new HashSet<>();

    /** Logs to the logger that the manual names. */
    public static void warn(String message, Exception exception) {
        Logger.getLogger("dev.ponder.runtime").log(Level.WARNING, message, exception);
    }

    public boolean hasListeners() {
        return !listeners.isEmpty() || !observers.isEmpty();
    }

    void dispatch(AgentEvent event) {
        if (event.thrower != null) {
            reportError(event, event.thrower);
        } else {
            notifyObservers(event, false);
            notifyListeners(event);
        }
    }

    void notifyObservers(AgentEvent event, boolean beforeSwitch) {
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).accept(event, beforeSwitch);
        }
    }

    void notifyListeners(AgentEvent event) {
        for (int i = 0, count = listeners.size(); i < count; i++) {
            try {
                listeners.get(i).accept(event);
            } catch (Exception e) {
                dispatch(AgentEvent.error(event.agent, "a listener", e));
            }
        }
    }

    private void reportError(AgentEvent error, String thrower) {
        try {
            if (errorHandler == null) {
                logOnce(thrower, requireNonNull(error.exception));
            } else {
                errorHandler.accept(error);
            }
        } catch (Exception e) {
            logOnce("the handler of errors", e);
        }
    }

    /** Logs a stack trace, but not sixty times a second. */
    private void logOnce(String thrower, Exception exception) {
        if (logged.add(thrower + " " + exception.getClass().getName())) {
            warn(thrower + " threw; repeats are not logged", exception);
        }
    }
}
