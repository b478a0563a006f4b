package dev.ponder.link;

import dev.ponder.design.Design;
import dev.ponder.text.Keyword;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message of the live link: a {@link Frame}, or one of these records.
 * Text that a message leaves out is empty. A request's {@code TYPE} names it on the wire,
 * in the answer to it, and among what a hello says that the game can do.
 */
public interface Message {
    int PROTOCOL = 1;
    int DEFAULT_PORT = 7420;

    /**
     * The editor's first line, which may have a token, or the game's answer, which may have the rest.
     *
     * @param brain in a game that has several, the one that the editor asks for or that the game serves; empty for the first
     * @param brains the names of all, if there are several
     */
    record Hello(
            int protocol,
            String token,
            String game,
            List<String> can,
            @Nullable Design design,
            String brain,
            List<String> brains)
            implements Message {
        public Hello {
            can = List.copyOf(can);
            brains = List.copyOf(brains);
        }

        public Hello(int protocol, String token, String game, List<String> can, @Nullable Design design) {
            this(protocol, token, game, can, design, "", List.of());
        }

        public static Hello fromEditor(String token) {
            return new Hello(PROTOCOL, token, "", List.of(), null);
        }

        public static Hello fromGame(String game, List<String> can, @Nullable Design design) {
            return new Hello(PROTOCOL, "", game, can, design);
        }

        public Hello forBrain(String name, List<String> all) {
            return new Hello(protocol, token, game, can, design, name, all);
        }
    }

    /** Every agent that the game has now. */
    record Agents(List<AgentInfo> agents) implements Message {
        public Agents {
            agents = List.copyOf(agents);
        }
    }

    /**
     * Asks for frames, in place of whatever was asked for before.
     *
     * @param agent an id, {@link #EVERYONE}, or null for none
     * @param every milliseconds between that agent's frames
     * @param others milliseconds between the frames of each other agent; null for none
     * @param switches whether to send a frame at each change of goal too
     */
    record Watch(
            @Nullable String agent, int every, @Nullable Integer others, boolean switches) implements Message {
        public static final String TYPE = "watch";
        public static final String EVERYONE = "*";
        public static final int DEFAULT_PERIOD = 1000;

        public Watch(@Nullable String agent, int every) {
            this(agent, every, null, false);
        }
    }

    /** The design that the game runs from now on. */
    record NewDesign(Design design) implements Message {
        public static final String TYPE = "design";
    }

    /** The same as a compiled program in Base64, for a game that cannot read a design. */
    record NewProgram(String base64) implements Message {
        public static final String TYPE = "program";
    }

    /** Asks the game to stand still. */
    record Pause() implements Message {
        public static final String TYPE = "pause";
    }

    /** Lets a paused game run again. */
    record Resume() implements Message {
        public static final String TYPE = "resume";
    }

    /** Asks the game to play one frame, and then stand still. */
    record Step() implements Message {
        public static final String TYPE = "step";
    }

    /**
     * Makes a goal the agent's until it ends.
     *
     * @param task null to let go of a forced goal
     * @param target null for a goal that takes none, or to leave the choice to the agent
     */
    record Force(
            String agent, @Nullable String task, @Nullable String target) implements Message {
        public static final String TYPE = "force";
    }

    /** The user chose this character, in the game or in the editor. It gets no answer. */
    record Select(String agent) implements Message {
        public static final String TYPE = "select";
    }

    /** Whether an editor, this one or another, has the game paused. */
    record Status(boolean paused) implements Message {}

    /** The game did what a message of that type asked. */
    record Ok(String request) implements Message {}

    /** The game refused a message of that type; on the wire, an {@code error}. */
    record Refusal(String request, Code code, String message) implements Message {
        public static final String HELLO = "hello";

        /** The cause, for a program to tell. The message is for people. */
        public enum Code implements Keyword {
            /** None was given, or one that this version does not know. */
            OTHER,
            TOKEN,
            PROTOCOL,
            /** The game has no brain of that name. */
            BRAIN,
            UNREADABLE,
            LIMIT,
            /** The design has errors. */
            INVALID,
            /** The design does not fit the game. */
            MISMATCH,
            AGENT,
            GOAL,
            UNSUPPORTED,
            BUSY
        }

        public static Refusal wrongToken() {
            return new Refusal(HELLO, Code.TOKEN, "wrong token");
        }

        public static Refusal otherProtocol(int offered) {
            return new Refusal(HELLO, Code.PROTOCOL, "this game speaks protocol " + PROTOCOL + ", not " + offered);
        }
    }
}
