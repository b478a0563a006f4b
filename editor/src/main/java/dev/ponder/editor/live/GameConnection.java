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

/** One connection to the game, from the hello to its end. */
final class GameConnection {
    private static final int PATIENCE_MILLIS = 1000;
    private static final int MAX_QUOTE_LENGTH = 60;

    private final Socket socket;
    private final String where;
    private final String token;
    private final LiveState mirror;
    private final MessageSender outbox;
    private final MessageSplitter splitter = new MessageSplitter(this::receive);
    private boolean heard;
    private boolean attached;
    private boolean foreign;
    private boolean refused;
    private boolean listed;
    private volatile boolean greeted;
    private volatile boolean wantsEveryone;

    GameConnection(Socket socket, GameAddress address, String token, LiveState mirror) throws IOException {
        this.socket = socket;
        this.token = token;
        this.mirror = mirror;
        where = address.label();
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.setTcpNoDelay(true);
        socket.setKeepAlive(true);
        outbox = new MessageSender(socket.getOutputStream());
    }

    /** Reads until the connection ends, and leaves the reason as the state. */
    void run() {
        try (outbox) {
            outbox.send(Message.Hello.fromEditor(token));
            try {
                readAll();
                splitter.finish();
            } finally {
                mirror.closeRequests();
            }
            if (!refused && (attached || !foreign)) {
                mirror.setState(
                        LinkState.GONE,
                        attached
                                ? "The game at " + where + " has gone away"
                                : "The program at " + where + " closed the connection without an answer");
            }
        } catch (UnreadableException e) {
            mirror.report(String.valueOf(e.getMessage()));
            mirror.setState(LinkState.GONE, "The connection to " + where + " was ended, as " + e.getMessage());
        }
    }

    /** Tells a game that has said hello which frames are wanted, if that has changed. */
    synchronized void updateWatch() {
        Message.Watch watch = mirror.watch();
        if (greeted && watch.agent() != null) {
            outbox.watch(watch);
        } else if (wantsEveryone) {
            outbox.watch(new Message.Watch(Message.Watch.EVERYONE, watch.every(), null, watch.switches()));
        }
    }

    private void readAll() {
        byte[] packet = new byte[1 << 16];
        while (!refused) {
            mirror.expireRequests();
            try {
                int count = socket.getInputStream().read(packet);
                if (count < 0) {
                    return;
                }
                heard = true;
                splitter.feed(packet, count);
            } catch (SocketTimeoutException e) {
                lull();
            } catch (IOException e) {
                return;
            }
        }
    }

    private void lull() {
        if (greeted && !listed) {
            // This game does not list its agents, so only their frames can tell of them.
            wantsEveryone = true;
            updateWatch();
        } else if (!attached && !foreign) {
            byte[] stray = splitter.strayLine();
            if (stray.length > 0) {
                unreadable(stray);
            } else {
                mirror.setState(
                        LinkState.SILENT,
                        "Connected to " + where + ", but it is silent: it has sent "
                                + (heard ? "no whole message" : "nothing") + " yet");
            }
        }
    }

    private void receive(byte[] piece) {
        if (refused || socket.isClosed()) {
            return;
        }
        if (piece[0] != '{') {
            unreadable(piece);
            return;
        }
        ReceivedMessage received = ReceivedMessage.of(piece);
        Message message = received.message();
        if (message instanceof Message.Hello hello && hello.protocol() != Message.PROTOCOL) {
            refuse(
                    LinkState.OTHER_VERSION,
                    "speaks another protocol version: " + hello.protocol() + ", where this Ponder speaks "
                            + Message.PROTOCOL);
        } else if (message instanceof Message.Refusal refusal
                && (Names.same(refusal.request(), Message.Refusal.HELLO) || !attached)) {
            refusedHello(refusal.message());
        } else if (!foreign || attached || isSurelyOurs(message)) {
            attach();
            if (received.fault() != null) {
                mirror.report(
                        message != null
                                ? "the game's design cannot be read: " + received.fault()
                                : "a message from the game was skipped: " + received.fault() + "; it began "
                                        + quote(piece));
            }
            obey(piece, message);
        }
    }

    /** Any JSON object reads as a frame, so the body of a web server's error page must not count as one. */
    private static boolean isSurelyOurs(@Nullable Message message) {
        return message instanceof Frame frame
                ? !frame.agent().equals(Frame.DEFAULT_AGENT)
                        || !frame.situation().withSkippedKeys(List.of()).equals(Situation.DEFAULTS)
                : message != null;
    }

    private void attach() {
        if (!attached) {
            attached = true;
            mirror.startAfresh(outbox);
            if (foreign) {
                mirror.report("text before the game's first message was skipped");
            }
        }
    }

    private void obey(byte[] line, @Nullable Message message) {
        if (message instanceof Message.Hello hello) {
            mirror.greeted(hello);
            greeted = true;
        } else if (message instanceof Message.Agents agents) {
            mirror.list(agents.agents());
            listed = true;
        } else if (message instanceof Message.NewDesign changed) {
            mirror.setDesign(changed.design());
        } else if (message instanceof Message.Select select) {
            mirror.select(select.agent());
        } else if (message instanceof Message.Ok ok) {
            mirror.granted(ok);
        } else if (message instanceof Message.Refusal refusal && !mirror.refused(refusal)) {
            mirror.report("the game refused " + Names.quoted(refusal.request()) + ": " + refusal.message());
        }
        mirror.setState(LinkState.ATTACHED, "Attached to " + where);
        if (message != null) {
            mirror.received(line, message);
        }
        if (message instanceof Frame frame) {
            mirror.take(frame);
        }
        updateWatch();
    }

    private void unreadable(byte[] line) {
        if (attached) {
            mirror.report("a line from the game was skipped, as it is not a JSON object: " + quote(line));
        } else if (!foreign) {
            foreign = true;
            mirror.setState(
                    LinkState.OTHER_PROTOCOL,
                    "The program at " + where + " does not speak Ponder's protocol: it sent " + quote(line));
        }
    }

    /** The protocol leaves the reason as free text, so its words are all that there is to go by. */
    private void refusedHello(String reason) {
        String words = Names.key(reason);
        if (words.contains("token")) {
            refuse(
                    LinkState.WRONG_TOKEN,
                    (token.isEmpty() ? "wants a token" : "refused the token") + ": it said " + Names.quoted(reason));
        } else if (words.contains("protocol") || words.contains("version")) {
            refuse(LinkState.OTHER_VERSION, "speaks another protocol version: it said " + Names.quoted(reason));
        } else {
            refuse(LinkState.REFUSED, "refused the connection: it said " + Names.quoted(reason));
        }
    }

    private void refuse(LinkState state, String why) {
        refused = true;
        mirror.setState(state, "The game at " + where + " " + why);
    }

    private static String quote(byte[] piece) {
        String start = new String(piece, 0, Math.min(piece.length, 4 * MAX_QUOTE_LENGTH), StandardCharsets.UTF_8)
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip();
        return start.length() > MAX_QUOTE_LENGTH ? start.substring(0, MAX_QUOTE_LENGTH) + "…" : start;
    }
}
