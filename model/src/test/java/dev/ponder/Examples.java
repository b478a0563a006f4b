package dev.ponder;

import dev.ponder.compile.Compilation;
import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.file.SituationJson;
import dev.ponder.situation.Situation;
import java.util.List;

/** Designs and situations written inside tests, as JSON with single quotes for double ones. */
public final class Examples {
    private Examples() {}

    public static JsonValue json(String text) {
        return new JsonText("test.json", text.replace('\'', '"')).value();
    }

    /** Reads a design from its keys other than {@code format}. */
    public static Design design(String keys) {
        return DesignJson.read(json("{'format': 1, " + keys + "}"));
    }

    public static Situation situation(String text) {
        return SituationJson.read(json(text));
    }

    /** Returns each problem as its severity, place and message, with single quotes for double ones. */
    public static List<String> problems(Design design) {
        return Compilation.of(design).check().problems().stream()
                .map(problem -> problem.severity().word() + ": "
                        + problem.describe(design).replace('"', '\''))
                .toList();
    }
}
