package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ponder.editor.exchange.export.Toolchain;
import dev.ponder.file.DesignJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the C# and C++ engines to the Java one. {@code -Dports.designs=3000} tries more designs. */
class EnginePortsTest {
    private static final int DESIGNS = Integer.getInteger("ports.designs", 150);
    private static final int FRAMES = 30;
    private static final Path RUNTIMES = Path.of("../runtimes").toAbsolutePath();

    @TempDir
    static Path folder;

    private static final List<List<String>> expected = new ArrayList<>();
    private static final List<String> runs = new ArrayList<>();

    /** Each design has two runs: one from the start with reloads, and one from a save that Java has made halfway. */
    private static void playInJava() throws IOException {
        for (int seed = 0; seed < DESIGNS; seed++) {
            RandomTrace trace = new RandomTrace(seed, FRAMES);
            for (int i = 0; i < trace.designs.size(); i++) {
                Files.write(folder.resolve(seed + "-" + i), TracePlayer.program(trace.designs.get(i)));
            }
            int half = trace.script.size() / 2;
            while (!trace.script.get(half - 1).startsWith("{\"frame\"")) {
                half++;
            }
            List<String> first = trace.script.subList(0, half);
            List<String> second = trace.script.subList(first.size(), trace.script.size());
            TracePlayer java = new TracePlayer(trace.designs).play(first).play(List.of(file("save", seed + ".half")));
            int printedAtHalf = java.printed.size();
            java.play(second).play(List.of(file("save", seed + ".java")));

            addRun(seed, "whole", trace.reloading(4), java.printed);
            Stream<String> settings = first.stream().filter(line -> line.matches("\\{\"(work|swap)\".*"));
            addRun(
                    seed,
                    "resumed",
                    Stream.of(settings, Stream.of(file("restore", seed + ".half")), second.stream())
                            .flatMap(lines -> lines)
                            .toList(),
                    java.printed.subList(printedAtHalf, java.printed.size()));
        }
        Files.write(folder.resolve("runs"), runs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            csharp | PONDER_MONO=                      | dotnet
            csharp | PONDER_MONO=1                     | dotnet mono
            cpp    | PONDER_SANITIZE=address,undefined | cmake make clang++
            """)
    void itMakesTheSameCallsAndWritesTheSameSaves(String runtime, String setting, String tools) throws IOException {
        Toolchain.require(tools.split(" "));
        if (Files.notExists(folder.resolve("runs"))) {
            playInJava();
        }
        String trace = RUNTIMES.resolve(runtime).resolve("trace").toString();
        Toolchain.run(folder, "sh", "-c", setting + " \"$0\" --batch < runs > printed", trace);

        Iterator<String> printed = Files.readAllLines(folder.resolve("printed")).iterator();
        for (int run = 0; run < runs.size(); run++) {
            List<String> lines = Stream.generate(printed::next)
                    .takeWhile(line -> !line.isEmpty())
                    .toList();
            assertThat(lines).as(runs.get(run)).isEqualTo(expected.get(run));
            Path save = folder.resolve(runs.get(run).split("\t", -1)[1] + ".save");
            assertThat(save).hasSameBinaryContentAs(folder.resolve(run / 2 + ".java"));
            Files.delete(save);
        }
    }

    @Test
    void theDesignsReachEveryKeyOfTheFormat() throws IOException {
        Set<String> used = new HashSet<>();
        for (int seed = 0; seed < DESIGNS; seed++) {
            addKeys(DesignJson.write(new RandomTrace(seed, 0).designs.get(0)), used);
        }
        Set<String> known = new TreeSet<>();
        new ObjectMapper()
                .readTree(Path.of("../docs/ponder.schema.json").toFile())
                .findValues("properties")
                .forEach(keys -> keys.fieldNames().forEachRemaining(known::add));
        known.removeAll(used);

        assertThat(known).as("only a scenario has this key").isSubsetOf("gone");
    }

    private static void addKeys(JsonNode node, Set<String> keys) {
        node.fieldNames().forEachRemaining(keys::add);
        node.forEach(child -> addKeys(child, keys));
    }

    private static void addRun(int seed, String kind, List<String> script, List<String> lines) throws IOException {
        String name = seed + "." + kind;
        Files.write(
                folder.resolve(name),
                Stream.concat(script.stream(), Stream.of(file("save", name + ".save")))
                        .toList());
        runs.add(String.join("\t", seed + "-0", name, seed + "-1"));
        expected.add(lines);
    }

    private static String file(String verb, String name) {
        return new ObjectMapper()
                .createObjectNode()
                .put(verb, folder.resolve(name).toString())
                .toString();
    }
}
