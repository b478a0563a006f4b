package dev.ponder.editor.cli;

import static dev.ponder.editor.exchange.curvature.Saved.behaviour;
import static dev.ponder.editor.exchange.curvature.Saved.project;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.exchange.curvature.Saved;
import dev.ponder.file.JsonText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportCommandTest {
    private static final String XML =
            project(behaviour("Café").with("Weight", -2.0)).xml();
    private static final String START = "<Project xmlns:z='http://schemas.microsoft.com/2003/10/Serialization/'>\n";

    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("farm.ponder.json");
    }

    private CommandRun importing(byte[] bytes) throws IOException {
        return CommandRun.of("import", Files.write(folder.resolve("farm.xml"), bytes), "--out", out());
    }

    private CommandRun importing(String xml) throws IOException {
        return importing(xml.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"utf-8", "utf-16", "windows-1252"})
    void writesTheDesignAndWarnsWhateverTheEncoding(String encoding) throws IOException {
        CommandRun run = importing(
                ("<?xml version='1.0' encoding='" + encoding + "'?>" + XML).getBytes(Charset.forName(encoding)));
        assertThat(run.err()).contains("warning: ", "farm.xml: behaviour \"Café\": its weight -2");
        assertThat(run.status()).isZero();
        assertThat(CommandRun.of("rank", out(), "--json").each("/ranking/0/task"))
                .containsExactly("Café");
    }

    @Test
    void aReferenceMayComeBeforeItsDefinition() throws IOException {
        importing(START + "<ReadableName z:Ref='1'/><Behaviors/><Later z:Id='1'>Barn</Later></Project>");
        assertThat(DesignFile.read(out()).name()).isEqualTo("Barn");
    }

    static Stream<Arguments> badFiles() {
        return Stream.of(
                Arguments.of("", "it is empty"),
                Arguments.of("{\"format\": 1}", "line 1: it is not XML"),
                Arguments.of("<html/>", "its root is <html>"),
                Arguments.of("<Project><ItemGroup/></Project>", "not a Curvature project"),
                Arguments.of("<?xml version='1.0' encoding='runes'?>" + XML, "encoding"),
                Arguments.of("<!DOCTYPE Project [<!ENTITY a 'b'>]>" + XML, "DOCTYPE"),
                Arguments.of(XML.substring(0, XML.length() / 2), "cut short"),
                Arguments.of(XML.replace("-2.0", "heavy"), "<Weight>: \"heavy\" is not a number"),
                Arguments.of(XML.replace(">true<", ">yes<"), "<CanTargetSelf> is \"yes\""),
                Arguments.of(START + "<a>".repeat(100_000), "line 2: elements are nested too deep"),
                Arguments.of("\n<?xml version='1.0'?><Project/>", "not even a blank line"),
                Arguments.of(
                        "<?xml version='1.0' encoding='utf-16'?><Project/>", "another encoding than its first line"),
                Arguments.of(START + "<a z:Ref='9'/></Project>", "line 2: <a> refers to z:Id \"9\""),
                Arguments.of(START + "<a z:Id='1' z:Ref='1'/></Project>", "loop"),
                Arguments.of(START + "<a z:Id='1'><b z:Ref='2'/></a><c z:Id='2'><d z:Ref='1'/></c></Project>", "loop"),
                Arguments.of(START + "<a z:Id='1'/><b z:Id='1'/></Project>", "given twice"),
                Arguments.of(
                        START + "<a z:Id='1'/><Behaviors><Behavior z:Ref='1'/></Behaviors></Project>",
                        "<a> has no <Weight>"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFiles")
    void aBadFileGetsOneMessageAndLeavesTheOutputAlone(String xml, String cause) throws IOException {
        Files.writeString(out(), "earlier");
        CommandRun run = importing(xml);
        run.assertRefused("farm.xml", cause);
        assertThat(run.err()).hasLineCount(1);
        assertThat(out()).hasContent("earlier");
    }

    @Test
    void whatIsOrWouldBecomeTooLargeIsRefused() throws IOException {
        importing(new byte[JsonText.MAX_BYTES + 1]).assertRefused("too large", "32 MiB");
        String speech = "a".repeat(1 << 20);
        Saved[] talkers = IntStream.range(0, 40)
                .mapToObj(i -> behaviour("Talk " + i).with("Payload", speech))
                .toArray(Saved[]::new);
        importing(project(talkers).xml()).assertRefused("would be too large", "32 MiB");
    }

    @Test
    void theProjectIsNeverOverwritten() throws IOException {
        Path project = Files.writeString(folder.resolve("farm.xml"), XML);
        CommandRun.of("import", project, "--out", folder.resolve("./farm.xml")).assertRefused("the project itself");
        assertThat(Files.readString(project)).isEqualTo(XML);
    }
}
