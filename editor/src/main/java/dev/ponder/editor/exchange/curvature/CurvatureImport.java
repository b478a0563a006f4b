package dev.ponder.editor.exchange.curvature;

import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.UnreadableException;
import dev.ponder.file.WholeFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/**
 * The result of importing a Curvature project: a design with no errors, and the warnings.
 *
 * @param warnings each thing that did not carry over as it was, by name, and what became of it
 */
public record CurvatureImport(String fileName, Design design, List<String> warnings) {
    /** Reads a project, or throws {@link UnreadableException}. */
    public static CurvatureImport read(Path path) {
        ProjectFile file = new ProjectFile(path.toString());
        XmlElement project = ContractXml.read(file, WholeFile.read(path));
        if (project.children.stream().noneMatch(member -> member.tag.equals("Behaviors"))) {
            throw project.error("it is not a Curvature project: its <Project> has no <Behaviors>");
        }
        String fileName = String.valueOf(path.getFileName());
        String name = project.name();
        Design design = new ProjectImport(file, project)
                .design()
                .withName(name.isEmpty() ? fileName.replaceFirst("(?i)(?<=.)\\.xml$", "") : name);
        file.requireFits(DesignJson.text(design).getBytes(StandardCharsets.UTF_8).length);
        return new CurvatureImport(fileName, design, file.warnings());
    }
}
