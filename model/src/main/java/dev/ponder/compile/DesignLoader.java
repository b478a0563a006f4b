package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.LoadedDesign;
import dev.ponder.agent.RefusalException;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.file.WholeFile;
import java.util.List;
import java.util.function.Supplier;

/** Makes a design into what a brain runs. A game reaches Jackson only through this, so one that loads programs does without it. */
public final class DesignLoader {
    private DesignLoader() {}

    /** Takes a design file's bytes, and what to call it in an error. */
    public static LoadedDesign read(String source, byte[] bytes) {
        return load(source, () -> new JsonText(source, WholeFile.requireContent(source, bytes)));
    }

    public static LoadedDesign parse(String json) {
        return load("the design", () -> new JsonText("the design", json));
    }

    /** Throws {@link RefusalException} if the design has errors. */
    public static LoadedDesign compile(String source, Design design) {
        Compilation compilation = Compilation.of(design);
        List<String> errors = compilation.check().errors().stream()
                .map(error -> error.describe(design))
                .toList();
        if (!errors.isEmpty()) {
            throw new RefusalException(source, errors);
        }
        return new LoadedDesign(source, compilation.program(false));
    }

    private static LoadedDesign load(String source, Supplier<JsonText> text) {
        try {
            return compile(source, DesignJson.read(text.get().value()));
        } catch (UnreadableException e) {
            throw new RefusalException(requireNonNull(e.getMessage())).because(e.getCause());
        }
    }
}
