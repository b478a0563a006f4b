package dev.ponder.editor.live;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import dev.ponder.link.MessageJson;
import dev.ponder.link.MessageSplitter;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One connection to the game, from the hello to its end. */
final class Conversation {
    private static final int PATIENCE_MILLIS = 1000;
    private static final int LONGEST_QUOTE = 60;

    private final Socket socket;
    private final String where;
    private final String token;
    private final Knowledge knowledge;
    private final Outbox outbox;
    private final MessageSplitter splitter = new MessageSplitter(this::receive);
    private boolean heard;
    private boolean attached;
    private boolean foreign;
    private boolean refused;
    private boolean listed;
    private volatile boolean greeted;
    private volatile boolean wantsEveryone;

    Conversation(Socket socket, Address address, String token, Knowledge knowledge) throws IOException {
        this.socket = socket;
        this.token = token;
        this.knowledge = knowledge;
        where = address.label();
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.setTcpNoDelay(true);
        socket.setKeepAlive(true);
        outbox = new Outbox(socket.getOutputStream());
    }

    /** Reads until the connection ends, and leaves the reason as the state. */
    void run() {
        try (outbox) {
            outbox.send(Message.Hello.fromEditor(token));
            try {
                readAll();
                splitter.finish();
            } finally {
                knowledge.closeRequests();
            }
            if (!refused && (attached || !foreign)) {
                knowledge.setState(
                        LinkState.GONE,
                        attached
                                ? "The game at " + where + " has gone away"
                                : "The program at " + where + " closed the connection without an answer");
            }
        } catch (UnreadableException e) {
            knowledge.report(String.valueOf(e.getMessage()));
            knowledge.setState(LinkState.GONE, "The connection to " + where + " was ended, as " + e.getMessage());
        }
    }

    /** Tells a game that has said hello which frames are wanted, if that has changed. */
    synchronized void updateWatch() {
        Message.Watch watch = knowledge.watch();
        if (greeted && watch.agent() != null) {
            outbox.watch(watch);
        } else if (wantsEveryone) {
            outbox.watch(new Message.Watch(Message.Watch.EVERYONE, watch.every(), null, watch.switches()));
        }
    }

    private void readAll() {
        byte[] packet = new byte[1 << 16];
        while (!refused) {
            knowledge.expireRequests();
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
                knowledge.setState(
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
        List<String> faults = new ArrayList<>();
        Message message = null;
        try {
            message = MessageJson.read(
                    new JsonText("message", piece),
                    fault -> faults.add("the game's design cannot be read: " + cause(fault)));
        } catch (UnreadableException e) {
            faults.add("a message from the game was skipped: " + cause(String.valueOf(e.getMessage())) + "; it began "
                    + quote(piece));
        }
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
            faults.forEach(knowledge::report);
            obey(piece, message);
        }
    }

    /** Any JSON object reads as a frame, so the body of a web server's error page must not count as one. */
    private static boolean isSurelyOurs(@Nullable Message message) {
        return message instanceof Frame frame
                ? !frame.agent().equals(Frame.DEFAULT_AGENT)
                        || !frame.situation().equals(Situation.DEFAULTS)
                : message != null;
    }

    private void attach() {
        if (!attached) {
            attached = true;
            knowledge.startAfresh(outbox);
            if (foreign) {
                knowledge.report("text before the game's first message was skipped");
            }
        }
    }

    private void obey(byte[] line, @Nullable Message message) {
        if (message instanceof Message.Hello hello) {
            knowledge.greeted(hello);
            greeted = true;
        } else if (message instanceof Message.Agents agents) {
            knowledge.list(agents.agents());
            listed = true;
        } else if (message instanceof Message.NewDesign changed) {
            knowledge.setDesign(changed.design());
        } else if (message instanceof Message.Select select) {
            knowledge.select(select.agent());
        } else if (message instanceof Message.Ok ok) {
            knowledge.granted(ok);
        } else if (message instanceof Message.Refusal refusal && !knowledge.refused(refusal)) {
            knowledge.report("the game refused " + Names.quoted(refusal.request()) + ": " + refusal.message());
        }
        knowledge.setState(LinkState.ATTACHED, "Attached to " + where);
        if (message != null) {
            knowledge.heard(line, message);
        }
        if (message instanceof Frame frame) {
            knowledge.take(frame);
        }
        updateWatch();
    }

    private void unreadable(byte[] line) {
        if (attached) {
            knowledge.report("a line from the game was skipped, as it is not a JSON object: " + quote(line));
        } else if (!foreign) {
            foreign = true;
            knowledge.setState(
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
        knowledge.setState(state, "The game at " + where + " " + why);
    }

    /** Drops an error's place, since a line number means nothing in a stream. */
    private static String cause(String error) {
        return error.substring(error.indexOf(':') + 1).strip();
    }

    private static String quote(byte[] piece) {
        String start = new String(piece, 0, Math.min(piece.length, 4 * LONGEST_QUOTE), StandardCharsets.UTF_8)
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip();
        return start.length() > LONGEST_QUOTE ? start.substring(0, LONGEST_QUOTE) + "…" : start;
    }
}
