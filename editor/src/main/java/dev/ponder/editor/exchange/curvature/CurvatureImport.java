package dev.ponder.editor.exchange.curvature;

import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A Curvature project as a design, which has no errors.
 *
 * @param warnings each thing that did not carry over as it was, by name, and what became of it
 */
public record CurvatureImport(String fileName, Design design, List<String> warnings) {
    /** Reads a project, or throws {@link UnreadableException}. */
    public static CurvatureImport read(Path path) {
        ProjectFile file = new ProjectFile(path.toString());
        byte[] bytes;
        try (InputStream in = Files.newInputStream(path)) {
            bytes = in.readNBytes(JsonText.MOST_BYTES + 1);
        } catch (IOException e) {
            throw file.wrong(UnreadableException.reason(e));
        }
        if (bytes.length == 0 || bytes.length > JsonText.MOST_BYTES) {
            throw file.wrong(bytes.length == 0 ? "it is empty" : "it is too large: the limit is 32 MiB");
        }
        Element project = ContractXml.read(file, bytes);
        if (project.children.stream().noneMatch(member -> member.tag.equals("Behaviors"))) {
            throw project.wrong("it is not a Curvature project: its <Project> has no <Behaviors>");
        }
        String fileName = String.valueOf(path.getFileName());
        String name = project.name();
        Design design = new Conversion(file, project)
                .design()
                .withName(name.isEmpty() ? fileName.replaceFirst("(?i)(?<=.)\\.xml$", "") : name);
        file.requireFits(DesignJson.text(design).getBytes(StandardCharsets.UTF_8).length);
        return new CurvatureImport(fileName, design, file.warnings());
    }
}
