package dev.ponder.editor.cli;

import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The standard streams. What is written is UTF-8 with LF in every locale, and holds nothing that a terminal obeys. */
final class Terminal {
    /** How a line looks where there is colour. */
    enum Tone {
        PLAIN("0"),
        STRONG("1"),
        FAINT("2"),
        GOOD("1;32"),
        BAD("1;31");

        private final String code;

        Tone(String code) {
            this.code = code;
        }
    }

    private final InputStream in;
    private final Writer out;
    private final PrintStream err;
    private final boolean coloured;
    private final BooleanSupplier canRedraw;
    private volatile boolean readerHasLeft;
    private volatile @Nullable Consumer<String> diverted;

    Terminal(InputStream in, OutputStream out, OutputStream err, boolean coloured) {
        this(in, out, err, coloured, () -> false);
    }

    Terminal(InputStream in, OutputStream out, OutputStream err, boolean coloured, BooleanSupplier canRedraw) {
        this.canRedraw = canRedraw;
        this.in = in;
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.coloured = coloured;
    }

    /** Returns whether the output may hold a {@link AlternateScreen}. Finding out takes a moment. */
    boolean canRedraw() {
        return canRedraw.getAsBoolean();
    }

    InputStream in() {
        return in;
    }

    /** Writes a line, which may wait for {@link #flush}. */
    void print(String line) {
        print(Tone.PLAIN, line);
    }

    void print(Tone tone, String line) {
        write(styled(tone, line) + "\n");
    }

    /** Returns users' text, made safe and in its tone. */
    String styled(Tone tone, String text) {
        String safe = SafeText.of(text);
        return coloured && tone != Tone.PLAIN ? "\033[" + tone.code + "m" + safe + "\033[0m" : safe;
    }

    /** Writes just this, in which users' text must have been made safe. */
    void write(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            lose(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            lose(e);
        }
    }

    /** Returns a writer for code that knows no terminal. What it holds is printed, as whole lines, at each flush. */
    PrintWriter writer() {
        return new PrintWriter(
                new StringWriter() {
                    @Override
                    public void flush() {
                        toString().lines().forEach(Terminal.this::print);
                        getBuffer().setLength(0);
                        Terminal.this.flush();
                    }
                },
                true);
    }

    /** Returns whether the output went to a program such as {@code head}, which has had enough. */
    boolean readerHasLeft() {
        return readerHasLeft;
    }

    private void lose(IOException failure) {
        String reason = UnreadableException.reason(failure);
        if (!Names.key(reason).contains("pipe")) {
            throw new BadInputException("the output cannot be written: " + reason);
        }
        readerHasLeft = true;
    }

    /** Says on standard error how things are going. */
    void note(String line) {
        Consumer<String> taker = diverted;
        if (taker == null) {
            err.print(SafeText.of(line) + "\n");
        } else {
            taker.accept(line);
        }
    }

    /** Hands notes to this in place of standard error, until it is called with null. */
    void divertNotes(@Nullable Consumer<String> taker) {
        diverted = taker;
    }

    void warn(String line) {
        note("warning: " + line);
    }

    void complain(List<String> lines) {
        note("ponder: " + lines.get(0));
        lines.stream().skip(1).forEach(line -> note("  " + line));
    }
}
