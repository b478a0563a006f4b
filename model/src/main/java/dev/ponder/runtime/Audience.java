package dev.ponder.runtime;

import java.lang.System.Logger.Level;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Those who hear of a brain's events. While there are none, no event is made. */
final class Audience<C> {
    /** Sees more than a listener: it is told of a switch while the agent is still as {@code think} saw it. */
    interface Observer {
        void switching(Event<?> event);

        void happened(Event<?> event);
    }

    private final List<Consumer<? super Event<C>>> listeners = new CopyOnWriteArrayList<>();
    private final List<Observer> observers = new CopyOnWriteArrayList<>();
    private final Set<String> logged = new HashSet<>();

    void add(Consumer<? super Event<C>> listener) {
        listeners.add(listener);
    }

    void attach(Observer observer) {
        observers.add(observer);
    }

    void detach(Observer observer) {
        observers.remove(observer);
    }

    boolean isPresent() {
        return !listeners.isEmpty() || !observers.isEmpty();
    }

    void tell(Event<C> event) {
        observers.forEach(observer -> observer.happened(event));
        tellListeners(event);
    }

    void foretell(Event<C> change) {
        observers.forEach(observer -> observer.switching(change));
    }

    void tellListeners(Event<C> event) {
        for (Consumer<? super Event<C>> listener : listeners) {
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
            System.getLogger(Brain.class.getPackageName())
                    .log(Level.WARNING, thrower + " threw; repeats are not logged", exception);
        }
    }
}
