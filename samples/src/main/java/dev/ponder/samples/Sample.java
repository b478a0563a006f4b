package dev.ponder.samples;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ponder.runtime.Brain;
import dev.ponder.runtime.DesignException;
import dev.ponder.runtime.LiveServer;
import dev.ponder.samples.drones.Drones;
import dev.ponder.samples.library.Library;
import dev.ponder.samples.sheeple.Pasture;
import dev.ponder.samples.window.PlaybackSettings;
import dev.ponder.samples.window.WorldWindow;
import dev.ponder.samples.world.World;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** The sample games. Each constant creates its world and runs it with a live server for the editor. */
public enum Sample {
    LIBRARY("Library", "A shelver has five jobs to do, and the patrons must not catch him at it.", 7) {
        @Override
        World<?> create(SampleOptions options) {
            return new Library(brain(options), options.seed(), agents(options));
        }
    },
    SHEEPLE(
            "Sheeple",
            "A flock works for its food by plans that nobody wrote out. Push them about, or box one in.",
            7) {
        @Override
        World<?> create(SampleOptions options) {
            return new Pasture(brain(options), options.seed(), agents(options))
                    .withCrows(
                            Brain.load(
                                    SampleDesigns.CROWS,
                                    new ByteArrayInputStream(SampleDesigns.read(SampleDesigns.CROWS))),
                            options.seed());
        }
    },
    DRONES("Drones", "Drones guard their Sheeple against Patchman, who has decoys and a shock.", 5) {
        @Override
        World<?> create(SampleOptions options) {
            return new Drones(brain(options), options.seed(), agents(options));
        }
    };

    private final String title;
    private final String description;
    private final int defaultAgents;

    Sample(String title, String description, int defaultAgents) {
        this.title = title;
        this.description = description;
        this.defaultAgents = defaultAgents;
    }

    /** Returns the world with that name in any letter case, or throws a {@link SampleException} that lists them. */
    public static Sample named(String name) {
        return Stream.of(values())
                .filter(sample -> sample.worldName().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new SampleException("there is no sample world \"" + name + "\"; choose from: "
                        + Stream.of(values()).map(Sample::worldName).collect(joining(", "))));
    }

    /** Returns its name on the command line. */
    public String worldName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    public String description() {
        return description;
    }

    public String designFileName() {
        return worldName() + ".ponder.json";
    }

    /** Returns the bundled design, as Ponder would save it. */
    public byte[] design() {
        return SampleDesigns.read(designFileName());
    }

    /**
     * Runs the world until its time is up, its window is closed or this thread is interrupted. The first line printed has
     * the address to attach to, and the last says what happened.
     *
     * @throws SampleException before anything is printed, if the design, the port or the display will not do
     */
    public void run(SampleOptions options, PrintWriter out) {
        World<?> world;
        try {
            world = create(options);
        } catch (DesignException e) {
            throw new SampleException(e.getMessage(), e);
        }
        if (!options.headless()) {
            requireDisplay();
        }
        PlaybackSettings playback = new PlaybackSettings();
        try (LiveServer live = LiveServer.start(world.brain(), options.port())) {
            world.otherBrains().forEach(live::add);
            out.println(title + " is listening on 127.0.0.1:" + live.address().getPort());
            out.flush();
            try (WorldWindow window = options.headless()
                    ? null
                    : WorldWindow.open(title + " – Ponder sample", description, world, playback)) {
                new GameLoop(world, live, playback, window).run(options.seconds(), options.fast());
            }
        } catch (IOException e) {
            throw new SampleException(e.getMessage() + "; --port 0 takes a free port", e);
        }
        out.println(world.summary());
        out.flush();
    }

    abstract World<?> create(SampleOptions options);

    <C> Brain<C> brain(SampleOptions options) {
        Path file = options.design();
        return file == null ? Brain.load(designFileName(), new ByteArrayInputStream(design())) : Brain.load(file);
    }

    int agents(SampleOptions options) {
        return requireNonNullElse(options.agents(), defaultAgents);
    }

    private static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new SampleException("there is no display for the world's window; --headless runs without one", e);
        }
    }
}
