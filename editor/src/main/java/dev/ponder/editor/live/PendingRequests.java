package dev.ponder.editor.live;

import static java.util.Objects.requireNonNull;

import dev.ponder.link.Message;
import dev.ponder.text.Names;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the requests to a game, which answers them in order. Only one design is unanswered at a time: the next waits, and a
 * newer one replaces it. Its owner guards it with a lock.
 */
final class PendingRequests {
    static final int MAX_OPEN = 100;
    static final Duration TIMEOUT = Duration.ofSeconds(5);

    private static final Map<Class<?>, String> TYPES = Map.of(
            Message.NewDesign.class,
            Message.NewDesign.TYPE,
            Message.Force.class,
            Message.Force.TYPE,
            Message.Step.class,
            Message.Step.TYPE,
            Message.Pause.class,
            Message.Pause.TYPE,
            Message.Resume.class,
            Message.Resume.TYPE);

    private record Sent(Message request, long at) {}

    private final LongSupplier nanoClock;
    private final List<Message> waiting = new ArrayList<>();
    private final Deque<Sent> sent = new ArrayDeque<>();
    /** Requests that timed out. A game that was stopped at a breakpoint will still answer them. */
    private final Deque<Message> overdue = new ArrayDeque<>();

    private @Nullable MessageSender sender;
    private List<String> can = List.of();
    private boolean paused;
    private Message.@Nullable Refusal refusal;

    PendingRequests(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    List<String> can() {
        return can;
    }

    boolean paused() {
        return paused;
    }

    /** Takes the game's own word. For one that does not give it, its answers to this client tell. */
    void setPaused(boolean paused) {
        this.paused = paused;
    }

    Message.@Nullable Refusal refusal() {
        return refusal;
    }

    boolean isSendingDesign() {
        return isDesignUnanswered() || waiting.stream().anyMatch(Message.NewDesign.class::isInstance);
    }

    /** Starts on a new connection. No request is allowed until the game's hello lists it. */
    void open(MessageSender newSender) {
        sender = newSender;
        refusal = null;
    }

    void allow(List<String> abilities) {
        can = abilities.stream().map(Names::key).toList();
    }

    void close() {
        Stream.concat(sent.stream().map(Sent::request), waiting.stream())
                .findFirst()
                .ifPresent(request -> refuse(request, "the game went away before it answered"));
        waiting.clear();
        sent.clear();
        overdue.clear();
        sender = null;
        can = List.of();
        paused = false;
    }

    void ask(Message request) {
        String type = typeOf(request);
        boolean needsPause = request instanceof Message.Resume || request instanceof Message.Step;
        if (sender == null) {
            refuse(request, "no game is attached");
        } else if (!can.contains(needsPause ? Message.Pause.TYPE : type)) {
            refuse(request, "the game does not take " + Names.quoted(type) + " requests");
        } else if (request instanceof Message.NewDesign
                && waiting.stream().anyMatch(Message.NewDesign.class::isInstance)) {
            waiting.replaceAll(older -> older instanceof Message.NewDesign ? request : older);
        } else if (waiting.size() + sent.size() + overdue.size() >= MAX_OPEN) {
            refuse(request, "the game has not answered the last " + MAX_OPEN + " requests");
        } else {
            waiting.add(request);
            sendWaiting();
        }
    }

    /** Returns the request that the game has granted, or null if none of that type is open. */
    @Nullable
    Message granted(Message.Ok ok) {
        Message request = answered(ok.request());
        if (request != null) {
            refusal = null;
            paused = request instanceof Message.Pause
                    || request instanceof Message.Step
                    || (paused && !(request instanceof Message.Resume));
        }
        return request;
    }

    /** Returns whether it answers a request. */
    boolean refused(Message.Refusal answer) {
        Message request = answered(answer.request());
        if (request != null) {
            refusal = new Message.Refusal(typeOf(request), answer.code(), answer.message());
        }
        return request != null;
    }

    /** Times out the requests that have waited too long, and returns whether there were any. */
    boolean expire() {
        int before = sent.size();
        while (!sent.isEmpty() && nanoClock.getAsLong() - sent.getFirst().at > TIMEOUT.toNanos()) {
            Message request = sent.removeFirst().request;
            refuse(request, "the game has not answered");
            if (!requireNonNull(sender).withdraw(request)) {
                overdue.add(request);
            }
        }
        boolean expired = sent.size() < before;
        sendWaiting();
        return expired;
    }

    /** Removes the oldest request of that type, and any before it that the game skipped. A blank type means any. */
    private @Nullable Message answered(String type) {
        List<Message> open = Stream.concat(overdue.stream(), sent.stream().map(Sent::request))
                .toList();
        int position = type.isBlank() && !open.isEmpty()
                ? 0
                : Names.indexOf(open.stream().map(PendingRequests::typeOf).toList(), type);
        for (int i = 0; i <= position; i++) {
            (overdue.isEmpty() ? sent : overdue).removeFirst();
        }
        sendWaiting();
        return position < 0 ? null : open.get(position);
    }

    private void sendWaiting() {
        while (!waiting.isEmpty() && !(waiting.get(0) instanceof Message.NewDesign && isDesignUnanswered())) {
            Message request = waiting.remove(0);
            sent.add(new Sent(request, nanoClock.getAsLong()));
            requireNonNull(sender).send(request);
        }
    }

    private boolean isDesignUnanswered() {
        return sent.stream().anyMatch(open -> open.request instanceof Message.NewDesign);
    }

    private void refuse(Message request, String why) {
        refusal = new Message.Refusal(typeOf(request), Message.Refusal.Code.OTHER, why);
    }

    private static String typeOf(Message request) {
        return requireNonNull(TYPES.get(request.getClass()));
    }
}
