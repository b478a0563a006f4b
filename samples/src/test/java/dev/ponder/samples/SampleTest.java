package dev.ponder.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts the sample worlds, with good options and with bad ones. */
@Timeout(120)
class SampleTest {
    @TempDir
    Path folder;

    @Test
    void aFastRunPrintsItsAddressAndThenASummaryThatTheSeedAloneDecides() {
        List<String> lines = run(fast(1, 0, null));
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0)).containsPattern("127\\.0\\.0\\.1:[1-9]\\d*");
        assertThat(lines.get(1))
                .startsWith("After 40.0 s")
                .contains("Browse")
                .isEqualTo(run(fast(1, 0, null)).get(1))
                .isNotEqualTo(run(fast(2, 0, null)).get(1));
    }

    @Test
    void aRunningWorldServesItsFirstPatronAndEndsWhenInterrupted() throws Exception {
        PipedReader printed = new PipedReader();
        PrintWriter out = new PrintWriter(new BufferedWriter(new PipedWriter(printed)));
        Thread world = new Thread(
                () -> Sample.LIBRARY.run(new SampleOptions(true, 0, 1, Double.POSITIVE_INFINITY, 3, null, false), out));
        world.start();
        BufferedReader lines = new BufferedReader(printed);
        try (Socket editor = new Socket(
                InetAddress.getLoopbackAddress(),
                Integer.parseInt(lines.readLine().replaceAll(".*:", "")))) {
            editor.setSoTimeout(60_000);
            editor.getOutputStream().write("""
                {"type": "hello", "protocol": 1}
                {"type": "watch", "agent": "patron-1", "every": 50}
                """.getBytes(UTF_8));
            List<String> heard = new BufferedReader(new InputStreamReader(editor.getInputStream(), UTF_8))
                    .lines()
                    .limit(3)
                    .toList();
            assertThat(heard.get(0)).contains("hello", "Library");
            assertThat(heard.get(1))
                    .containsSubsequence("Ada", "Ben", "Shelver")
                    .doesNotContain("Cleo");
            assertThat(heard.get(2)).contains("patron-1", "suspicion");
        } finally {
            world.interrupt();
            world.join();
        }
        assertThat(lines.readLine()).startsWith("After ");
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            assertRefused(fast(1, taken.getLocalPort(), null), "127.0.0.1:" + taken.getLocalPort());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "sigma": 9           | "sigma": 0           | sigma
        "format": 2          | "format" 2           | mine.json
        restlessness         | boredom              | restlessness
        "gripping"           | "thrilling"          | GRIPPING
        "name": "Busybody"   | "name": "Gossip"     | Busybody
        "name": "Flee",      | "name": "Flee", "action": "Fly", | Fly
        """)
    void aDesignThatIsWrongOrDoesNotFitIsRefusedByName(String text, String replacement, String named)
            throws IOException {
        assertRefused(fast(1, 0, saved(design().replace(text, replacement))), named);
    }

    @Test
    void vectorsOfAnotherSizeAreRefusedBeforeTheRun() throws IOException {
        String solid = design().replace("\"size\": 2", "\"size\": 3")
                .replaceAll("(\"(?:position|roverBound|seat|default)\": \\[\\d+, \\d+)]", "$1, 0]");
        assertRefused(fast(1, 0, saved(solid)), "has size 3, but the game sets 2 numbers");
    }

    @Test
    void aMissingDesignIsNamed() {
        assertRefused(fast(1, 0, folder.resolve("nowhere.json")), "nowhere.json");
    }

    @Test
    void aWindowWithNoDisplayPointsToHeadless() {
        assertRefused(new SampleOptions(false, 0, 1, 1, null, null, true), "--headless");
    }

    @ParameterizedTest
    @CsvSource({
        "-1, 1, 7, port",
        "65536, 1, 7, port",
        "0, -1, 7, seconds",
        "0, NaN, 7, seconds",
        "0, 1, 0, agents",
        "0, 1, 301, agents"
    })
    void anOptionOutOfRangeIsNamed(int port, double seconds, int agents, String named) {
        assertThatThrownBy(() -> new SampleOptions(true, port, 1, seconds, agents, null, true))
                .isInstanceOf(SampleException.class)
                .hasMessageContaining(named);
    }

    @Test
    void worldsAreFoundInAnyCaseAndAnUnknownOneListsThem() {
        assertThat(Sample.named("LIBRARY")).isEqualTo(Sample.LIBRARY);
        assertThatThrownBy(() -> Sample.named("zoo")).hasMessageContainingAll("zoo", "library");
    }

    private static String design() {
        return new String(Sample.LIBRARY.design(), UTF_8);
    }

    private Path saved(String design) throws IOException {
        return Files.writeString(folder.resolve("mine.json"), design);
    }

    private static SampleOptions fast(long seed, int port, Path design) {
        return new SampleOptions(true, port, seed, 40, null, design, true);
    }

    private static List<String> run(SampleOptions options) {
        StringWriter out = new StringWriter();
        Sample.LIBRARY.run(options, new PrintWriter(out));
        return out.toString().lines().toList();
    }

    private static void assertRefused(SampleOptions options, String named) {
        StringWriter out = new StringWriter();
        assertThatThrownBy(() -> Sample.LIBRARY.run(options, new PrintWriter(out)))
                .isInstanceOf(SampleException.class)
                .hasMessageContaining(named);
        assertThat(out.toString()).isEmpty();
    }
}
