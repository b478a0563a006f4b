package dev.ponder.editor.live;

import dev.ponder.file.UnreadableException;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageSplitter;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One TCP connection to a game. It reads messages into the {@link LiveState}, and works out why a connection fails. */
final class GameConnection {
    private static final int READ_TIMEOUT_MILLIS = 1000;
    private static final int MAX_QUOTE_LENGTH = 60;

    private final Socket socket;
    private final String where;
    private final String token;
    private final String brain;
    private final LiveState state;
    private final MessageSender sender;
    private final MessageSplitter splitter = new MessageSplitter(this::receive);
    private boolean gotBytes;
    private boolean attached;
    private boolean gotOtherProtocol;
    private boolean refused;
    private boolean gotAgentList;
    private @Nullable String marked;
    private volatile boolean gotHello;
    private volatile boolean wantsEveryone;

    GameConnection(Socket socket, GameAddress address, String token, LiveState state) throws IOException {
        this.socket = socket;
        this.token = token;
        this.state = state;
        where = address.label();
        brain = address.brain();
        socket.setSoTimeout(READ_TIMEOUT_MILLIS);
        socket.setTcpNoDelay(true);
        socket.setKeepAlive(true);
        sender = new MessageSender(socket.getOutputStream(), state::apply);
    }

    /** Reads until the connection ends, and leaves the reason as the state. */
    void run() {
        try (sender) {
            sender.send(Message.Hello.fromEditor(token).forBrain(brain, List.of()));
            try {
                readAll();
                splitter.finish();
            } finally {
                state.closeRequests();
            }
            if (!refused && (attached || !gotOtherProtocol)) {
                String closed = "The program at " + where + " closed the connection without an answer";
                state.setState(LinkState.GONE, attached ? "The game at " + where + " has gone away" : closed);
            }
        } catch (UnreadableException e) {
            state.report(String.valueOf(e.getMessage()));
            state.setState(LinkState.GONE, "The connection to " + where + " was ended, as " + e.getMessage());
        }
    }

    /** Tells a game that has said hello which frames are wanted, if that has changed. */
    synchronized void updateWatch() {
        Message.Watch watch = state.watch();
        if (gotHello && watch.agent() != null) {
            sender.watch(watch);
        } else if (wantsEveryone) {
            sender.watch(new Message.Watch(Message.Watch.EVERYONE, watch.every(), null, watch.switches()));
        }
        String chosen = state.agentToMark();
        if (chosen != null && !chosen.equals(marked)) {
            marked = chosen;
            sender.send(new Message.Select(chosen));
        }
    }

    private void readAll() {
        byte[] buffer = new byte[1 << 16];
        while (!refused) {
            state.expireRequests();
            try {
                int count = socket.getInputStream().read(buffer);
                if (count < 0) {
                    return;
                }
                gotBytes = true;
                splitter.feed(buffer, count);
            } catch (SocketTimeoutException e) {
                onReadTimeout();
            } catch (IOException e) {
                return;
            }
        }
    }

    private void onReadTimeout() {
        if (gotHello && !gotAgentList) {
            // This game does not list its agents, so they can only be learned from their frames.
            wantsEveryone = true;
            updateWatch();
        } else if (!attached && !gotOtherProtocol) {
            byte[] stray = splitter.strayLine();
            if (stray.length > 0) {
                unreadable(stray);
            } else {
                String sent = gotBytes ? "no whole message" : "nothing";
                state.setState(
                        LinkState.SILENT, "Connected to " + where + ", but it is silent: it has sent " + sent + " yet");
            }
        }
    }

    private void receive(byte[] json) {
        if (refused || socket.isClosed()) {
            return;
        }
        if (json[0] != '{') {
            unreadable(json);
            return;
        }
        ReceivedMessage received = ReceivedMessage.of(json);
        Message message = received.message();
        if (message instanceof Message.Hello hello && hello.protocol() != Message.PROTOCOL) {
            String versions = hello.protocol() + ", where this Ponder speaks " + Message.PROTOCOL;
            refuse(LinkState.OTHER_VERSION, "speaks another protocol version: " + versions);
        } else if (message instanceof Message.Refusal refusal
                && (Names.same(refusal.request(), Message.Refusal.HELLO) || !attached)) {
            refusedHello(refusal);
        } else if (!gotOtherProtocol || attached || isPonderMessage(message)) {
            attach();
            if (received.fault() != null) {
                state.report(
                        message != null
                                ? "the game's design cannot be read: " + received.fault()
                                : "a message from the game was skipped: " + received.fault() + "; it began "
                                        + quote(json));
            }
            handle(json, message);
        }
    }

    /** Any JSON object parses as a frame, so this keeps a web server's error page from counting as one. */
    private static boolean isPonderMessage(@Nullable Message message) {
        return message instanceof Frame frame
                ? !frame.agent().equals(Frame.DEFAULT_AGENT)
                        || !frame.situation().withSkippedKeys(List.of()).equals(Situation.DEFAULTS)
                : message != null;
    }

    private void attach() {
        if (!attached) {
            attached = true;
            state.startSession(sender);
            if (gotOtherProtocol) {
                state.report("text before the game's first message was skipped");
            }
        }
    }

    private void handle(byte[] line, @Nullable Message message) {
        state.apply(sender.programs.incoming(message));
        gotHello |= message instanceof Message.Hello;
        gotAgentList |= message instanceof Message.Agents;
        state.setState(LinkState.ATTACHED, "Attached to " + where);
        if (message != null) {
            state.received(line, message);
        }
        if (message instanceof Frame frame) {
            state.take(frame);
        }
        updateWatch();
    }

    private void unreadable(byte[] line) {
        if (attached) {
            state.report("a line from the game was skipped, as it is not a JSON object: " + quote(line));
        } else if (!gotOtherProtocol) {
            gotOtherProtocol = true;
            state.setState(
                    LinkState.OTHER_PROTOCOL,
                    "The program at " + where + " does not speak Ponder's protocol: it sent " + quote(line));
        }
    }

    /** A refusal with no code is classified by its words. */
    private void refusedHello(Message.Refusal refusal) {
        String words = refusal.code() == Message.Refusal.Code.OTHER
                ? Names.key(refusal.message())
                : refusal.code().word();
        String said = ": it said " + Names.quoted(refusal.message());
        if (words.contains("token")) {
            refuse(LinkState.WRONG_TOKEN, (token.isEmpty() ? "wants a token" : "refused the token") + said);
        } else if (words.contains("protocol") || words.contains("version")) {
            refuse(LinkState.OTHER_VERSION, "speaks another protocol version" + said);
        } else {
            refuse(LinkState.REFUSED, "refused the connection" + said);
        }
    }

    private void refuse(LinkState reason, String why) {
        refused = true;
        state.setState(reason, "The game at " + where + " " + why);
    }

    private static String quote(byte[] json) {
        String start = new String(json, 0, Math.min(json.length, 4 * MAX_QUOTE_LENGTH), StandardCharsets.UTF_8)
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip();
        return start.length() > MAX_QUOTE_LENGTH ? start.substring(0, MAX_QUOTE_LENGTH) + "…" : start;
    }
}
