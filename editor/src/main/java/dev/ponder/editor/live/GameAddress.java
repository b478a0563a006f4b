package dev.ponder.editor.live;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.link.Message;
import dev.ponder.text.Names;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The host and port at which a game listens for the editor.
 *
 * @param brain which of several that the game serves; empty for the first
 */
public record GameAddress(String host, int port, String brain) {
    public static final GameAddress DEFAULT = new GameAddress("127.0.0.1", Message.DEFAULT_PORT);
    private static final int MAX_PORT = 65_535;
    private static final Pattern FORM =
            Pattern.compile("(?:\\[([^\\]\\s]+)]|([^:/\\s\\[\\]]*))(?::(\\d{1,9}))?(?:/(.*))?");

    public GameAddress {
        if (port < 1 || port > MAX_PORT) {
            throw new IllegalArgumentException("the port must be from 1 to " + MAX_PORT + ", not " + port);
        }
    }

    public GameAddress(String host, int port) {
        this(host, port, "");
    }

    /** Reads HOST:PORT/BRAIN, of which any may be left out, or throws an {@link IllegalArgumentException} that says why not. */
    public static GameAddress parse(String text) {
        String plain = text.strip();
        Matcher parts = FORM.matcher(plain.matches("\\d+(/.*)?") ? ":" + plain : plain);
        if (!parts.matches()) {
            throw new IllegalArgumentException(Names.quoted(text) + " is not HOST:PORT, such as " + DEFAULT.label());
        }
        String host = requireNonNullElse(parts.group(1), parts.group(2));
        return new GameAddress(
                host.isEmpty() ? DEFAULT.host : host,
                parts.group(3) == null ? DEFAULT.port : Integer.parseInt(parts.group(3)),
                requireNonNullElse(parts.group(4), ""));
    }

    /** Returns it as {@link #parse} reads it. */
    public String label() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port + (brain.isEmpty() ? "" : "/" + brain);
    }
}
