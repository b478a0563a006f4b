package dev.ponder.editor.workspace;

import dev.ponder.editor.analysis.Breakpoint;
import dev.ponder.editor.analysis.BreakpointSearch;
import dev.ponder.editor.analysis.BreakpointSearch.Hit;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.LiveClient;
import dev.ponder.link.Message;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the user's breakpoints, looks for them in the background, and pauses the game at a new hit. Use it only on Swing's thread. */
public final class Breakpoints {
    /** Its source tells one game or recording, read with one set of inputs, from another */
    private record Request(List<Breakpoint> breakpoints, Scorer scorer, FrameHistory history, List<Object> source) {}

    private record Found(List<Hit> hits, Map<String, List<Hit>> byAgent) {}

    private final Workspace workspace;
    private final LiveLink liveLink;
    private final BackgroundWorker<Request, Found> worker;
    private List<Breakpoint> all = List.of();
    private @Nullable Request requested;
    private List<Hit> hits = List.of();
    private Map<String, List<Hit>> byAgent = Map.of();
    /** From a hit until the game stands still or the user goes back to now. Later hits must not take the first one's place on screen. */
    private boolean stopping;

    public Breakpoints(Workspace workspace, LiveLink liveLink) {
        this.workspace = workspace;
        this.liveLink = liveLink;
        worker = new BackgroundWorker<>(workspace, new Searches()::run, this::deliver);
        workspace.listen(this::follow);
    }

    public List<Breakpoint> all() {
        return all;
    }

    public void add(Breakpoint breakpoint) {
        all = Stream.concat(all.stream(), Stream.of(breakpoint)).distinct().toList();
        workspace.notifyListeners();
    }

    public void remove(Breakpoint breakpoint) {
        all = all.stream().filter(other -> !other.equals(breakpoint)).toList();
        workspace.notifyListeners();
    }

    /** Returns those of all agents, oldest first. */
    public List<Hit> hits() {
        return hits;
    }

    public List<Hit> hitsOf(@Nullable String agent) {
        return agent == null ? List.of() : byAgent.getOrDefault(agent, List.of());
    }

    private void follow(EditorState state) {
        FrameHistory history = state.preview().frameHistory();
        stopping &= !GameCommands.isPaused(state) && state.preview().storedFrame() != null;
        if (all.isEmpty() && requested == null) {
            return;
        }
        boolean live = state.preview().timelineSource() == SituationSource.LIVE;
        List<Object> source = List.of(
                live
                        ? Boolean.valueOf(state.preview().link() != null)
                        : Integer.valueOf(System.identityHashCode(history)),
                state.evaluation().design().inputs());
        if (requested == null
                || requested.history != history
                || !requested.breakpoints.equals(all)
                || !requested.source.equals(source)) {
            Request request = new Request(all, state.evaluation().scorer(), history, source);
            requested = all.isEmpty() ? null : request;
            worker.ask(request);
        }
    }

    private void deliver(Found found) {
        Set<Hit> known = new HashSet<>(hits);
        Optional<Hit> stop = found.hits.stream()
                .filter(hit -> hit.isNew()
                        && hit.breakpoint().pauses()
                        && all.contains(hit.breakpoint())
                        && !known.contains(hit))
                .findFirst();
        boolean changed = !found.hits.equals(hits);
        hits = found.hits;
        byAgent = found.byAgent;
        EditorState state = workspace.now();
        if (stop.isPresent()
                && state.preview().timelineSource() == SituationSource.LIVE
                && !GameCommands.isPaused(state)
                && !stopping) {

            if (GameCommands.can(state, Message.Pause.TYPE)) {
                liveLink.ask(LiveClient::pause);
            }
            liveLink.show(stop.get().frame());
            stopping = true;
        } else if (changed) {
            workspace.notifyListeners();
        }
    }

    /** The searches, which only the worker's thread touches. */
    private static final class Searches {
        private final Map<Breakpoint, BreakpointSearch> running = new HashMap<>();
        private List<Object> source = List.of();

        Found run(Request request) {
            running.keySet().retainAll(source.equals(request.source) ? request.breakpoints : List.of());
            source = request.source;
            List<Hit> hits = request.breakpoints.stream()
                    .flatMap(breakpoint -> running
                            .computeIfAbsent(breakpoint, it -> new BreakpointSearch(it, request.scorer))
                            .in(request.history)
                            .stream())
                    .sorted(Comparator.comparingDouble(hit -> hit.frame().time()))
                    .toList();
            return new Found(
                    hits,
                    hits.stream()
                            .collect(Collectors.groupingBy(hit -> hit.frame().agent())));
        }
    }
}
