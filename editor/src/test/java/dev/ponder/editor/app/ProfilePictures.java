package dev.ponder.editor.app;

import dev.ponder.editor.chart.Theme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Takes the picture of docs/profiles.md. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class ProfilePictures extends WindowFixture {
    @Test
    void aCowardFleesSooner() throws Exception {
        open(ProfileWindowTest.GUARDS);
        EventThread.run(Theme.LIGHT::apply);
        unfold("Profiles");
        unfold("Fight");
        pick("Editing for", "Coward");
        select("Hurt");
        Screenshots.shoot(editor.window(), "profiles");
    }
}
