package dev.ponder.runtime;

import dev.ponder.agent.InputStore;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The API's objects for a list of the engine's that never changes. It cannot be changed either. */
final class WrapperList<T> extends AbstractList<T> implements RandomAccess {
    private final List<? extends InputStore> cores;

    private WrapperList(List<? extends InputStore> cores) {
        this.cores = cores;
    }

    /** Returns the last one again if it is of that very list, so that asking in every frame allocates nothing. */
    static <T> WrapperList<T> of(List<? extends InputStore> cores, @Nullable WrapperList<T> last) {
        return last != null && last.cores == cores ? last : new WrapperList<>(cores);
    }

    @Override
    @SuppressWarnings("unchecked")
    public T get(int index) {
        return (T) Objects.requireNonNull(cores.get(index).wrapper);
    }

    @Override
    public int size() {
        return cores.size();
    }
}
