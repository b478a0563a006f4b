package dev.ponder.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    @Test
    void theExampleCompilesAndPrintsWhatTheReadmeShows(@TempDir Path folder) throws Exception {
        String readme = Files.readString(Path.of("..", "README.md"));
        String section = readme.substring(readme.indexOf("## In your game"));
        // A test may neither take the real port nor run in real time.
        String source =
                replaced(replaced(block(section, "java"), "start(brain)", "start(brain, 0)"), "sleep(16)", "sleep(0)");
        Path cat = Files.writeString(folder.resolve("Cat.java"), source);
        Files.writeString(folder.resolve("cat.ponder.json"), block(section, "json"));
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder;

        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-cp", classPath, cat.toString());
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();

        Path output = folder.resolve("output.txt");
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath, "Cat")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(game.waitFor(2, TimeUnit.MINUTES)).as("the game ends").isTrue();
        } finally {
            game.destroyForcibly();
        }
        List<String> lines = Files.readAllLines(output);
        assertThat(game.exitValue()).as(String.join("\n", lines)).isZero();
        assertThat(lines).containsSequence(block(section, "text").lines().toList());
        assertThat(lines).filteredOn(line -> line.endsWith("Eat succeeded")).hasSize(10);
    }

    private static String block(String markdown, String language) {
        Matcher block = Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(markdown);
        assertThat(block.find()).as("a %s block", language).isTrue();
        return block.group(1);
    }

    private static String replaced(String source, String old, String replacement) {
        assertThat(source).containsOnlyOnce(old);
        return source.replace(old, replacement);
    }
}
