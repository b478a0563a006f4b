package dev.ponder.editor.app;

import dev.ponder.editor.Village;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Takes the picture of docs/scenarios.md. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class ScenarioPictures extends WindowFixture {
    @Test
    void noonIsBasedOnMorning() throws Exception {
        open(Village.DESIGN);
        unfold("Traits");
        unfold("Kinds of target");
        select("Noon");
        click("Target 1");
        Screenshots.shoot(editor.window(), "scenarios");
    }
}
