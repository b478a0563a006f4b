package dev.ponder.editor.live;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The inputs seen in an agent's frames, in order of first appearance. It is immutable, and bounded in size. */
public final class SeenInputs {
    static final SeenInputs NONE = new SeenInputs(Map.of());
    static final int MAX_INPUTS = 5000;

    private final Map<String, SeenInput> byKey;

    private SeenInputs(Map<String, SeenInput> byKey) {
        this.byKey = byKey;
    }

    /** Returns a guess at each input that the game sends and the design lacks. */
    public List<Input> missingFrom(Catalog catalog) {
        return byKey.values().stream()
                .filter(seen -> catalog.input(seen.name()) == null)
                .map(SeenInput::guess)
                .toList();
    }

    SeenInputs with(Situation situation) {
        Map<String, SeenInput> inputs = new LinkedHashMap<>(byKey);

        situation.state().values().forEach((name, value) -> note(inputs, "", name, value));
        for (TargetState target : situation.targets()) {
            target.state().values().forEach((name, value) -> note(inputs, Input.TARGET_PREFIX, name, value));
        }
        return new SeenInputs(inputs);
    }

    private static void note(Map<String, SeenInput> inputs, String prefix, String name, Value value) {
        if (name.isBlank() || name.length() > SeenInput.MAX_TEXT_LENGTH) {
            return;
        }
        String whole = prefix + name.strip();
        String key = Names.key(whole);
        SeenInput before = inputs.get(key);
        SeenInput after = (before != null ? before : SeenInput.named(whole)).with(value);
        if (after != null && (before != null || inputs.size() < MAX_INPUTS)) {
            inputs.put(key, after);
        }
    }
}
