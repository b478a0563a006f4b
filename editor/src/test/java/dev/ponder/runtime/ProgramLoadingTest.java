package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.compile.Compilation;
import dev.ponder.editor.disk.ProgramWriter;
import dev.ponder.link.Message;
import dev.ponder.situation.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramLoadingTest {
    private static final String FOX = """
            {"format": 1, "name": "Fox",
             "inputs": [{"name": "dark", "type": "predicate"}, {"name": "depth", "type": "number"}, {"name": "wings", "type": "boolean"},
               {"name": "agent.goalTime", "type": "boolean"}],
             "tasks": [{"name": "Fly", "pre": [{"input": "wings"}], "score": {}},
               {"name": "Eat", "targets": ["hen"], "weight": 0.5, "pre": [{"input": "dark"}, {"input": "depth", "op": ">=", "value": 2}], "score": {}},
               {"name": "Dig", "args": {"by": 2}, "effects": [{"input": "depth", "add": 2}]}]}""";
    private static final List<String> STORY = List.of(
            "0.00 fox: Fly is passed over: it has no plan, as Fly needs wings",
            "0.00 fox: Eat → h (0.5) starts, as the best goal that has a plan",
            "0.50 fox: Fly is passed over: it has no plan, as Fly needs wings",
            "1.00 fox: Eat → h succeeded",
            "no such program: there is no such file or folder");

    private static byte[] program(String design, boolean stripped) {
        return ProgramWriter.write(Compilation.of(Inspector.design(design)).program(stripped));
    }

    private static Brain<TestCharacter> load(byte[] bytes) {
        Brain<TestCharacter> brain = Brain.load("fox", new ByteArrayInputStream(bytes));
        List.of("Fly", "Eat", "Dig").forEach(name -> brain.action(name, run -> Outcome.RUNNING));
        return brain.predicate("dark", actor -> true);
    }

    @SuppressWarnings("unchecked")
    private static List<String> playWithoutJackson(byte[] bytes) throws Exception {
        URL[] path = Stream.of(Brain.class, ProgramGame.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            assertThatThrownBy(() -> loader.loadClass("com.fasterxml.jackson.core.JsonParser"))
                    .isInstanceOf(ClassNotFoundException.class);
            return ((Function<byte[], List<String>>) loader.loadClass(ProgramGame.class.getName())
                            .getConstructor()
                            .newInstance())
                    .apply(bytes);
        }
    }

    @Test
    void aProgramPlaysLikeItsDesignAndNeedsNoJackson() throws Exception {
        assertThat(new ProgramGame().apply(FOX.getBytes(StandardCharsets.UTF_8)))
                .isEqualTo(STORY);
        assertThat(playWithoutJackson(program(FOX, false))).isEqualTo(STORY);
        assertThat(playWithoutJackson(program(FOX, true))).isEqualTo(STORY);
    }

    @Test
    void aDesignWithoutJacksonIsRefusedInWords() throws Exception {
        assertThat(playWithoutJackson(FOX.getBytes(StandardCharsets.UTF_8)))
                .containsExactly("game: it is not a program, and reading a design needs Jackson on the class path");
    }

    @Test
    void aProgramInAFileHasTheGoalsAndWarningsOfItsDesign(@TempDir Path folder) throws IOException {
        Brain<TestCharacter> brain = Brain.load(Files.write(folder.resolve("fox.json"), program(FOX, true)));

        assertThat(brain.goals()).containsExactly("Fly", "Eat");
        assertThat(brain.warnings()).isNotEmpty().isEqualTo(Brain.parse(FOX).warnings());
    }

    @Test
    void aDamagedProgramIsRefusedByNameAndTheOldRunsOn() {
        byte[] whole = program(FOX.replace("Fly", "Soar"), false);
        Brain<TestCharacter> brain = load(program(FOX, false));

        assertThatThrownBy(() -> brain.swap("half", new ByteArrayInputStream(whole, 0, whole.length / 2)))
                .isInstanceOf(DesignException.class)
                .hasMessageStartingWith("half: the program is cut short");
        assertThatThrownBy(() -> brain.swap("whole", new ByteArrayInputStream(whole)))
                .isInstanceOf(DesignException.class)
                .hasMessageContaining("whole does not fit the running game", "no action \"Soar\"");
        assertThat(brain.goals()).containsExactly("Fly", "Eat");
    }

    @Test
    void anEditorIsSentTheDesignThatAProgramCarries() throws IOException {
        Brain<TestCharacter> brain = load(program(FOX, false));
        String changed = FOX.replace("0.5", "0.25");
        try (LiveServer server = LiveServer.start(brain, 0);
                Editor editor = Editor.attachedTo(server)) {
            brain.swap("changed", new ByteArrayInputStream(program(changed, false)));

            assertThat(editor.hello.design()).isEqualTo(Inspector.design(FOX));
            assertThat(editor.drain()).containsExactly(new Message.NewDesign(Inspector.design(changed)));
        }
    }

    @Test
    void aStrippedProgramSendsFramesButNoDesign() throws IOException {
        Brain<TestCharacter> brain = load(program(FOX, true));
        brain.spawn("fox", new TestCharacter());
        try (LiveServer server = LiveServer.start(brain, 0);
                Editor editor = Editor.attachedTo(server)) {
            brain.swap("again", new ByteArrayInputStream(program(FOX, true)));
            assertThat(editor.drain()).isEmpty();
            editor.say("{'type': 'watch', 'agent': 'fox', 'every': 600000}");

            assertThat(editor.hello.game()).isEqualTo("Fox");
            assertThat(editor.hello.design()).isNull();
            assertThat(editor.frames())
                    .singleElement()
                    .satisfies(frame ->
                            assertThat(frame.situation().state().get("dark")).isEqualTo(new Value.Flag(true)));
        }
    }
}
