package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Takes the picture of docs/formula-editing.md. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class FormulaPictures extends WindowFixture {
    @Test
    void aMerchantWeighsGoldAgainstThePrice() throws Exception {
        open(FormulaWindowTest.MERCHANT.withName("Merchant"));
        select("Buy");
        pickFrom("Add consideration…", "New formula…");
        enter("Formula", "gold / target.price");
        robot.type("means");
        robot.hit("ENTER");
        type("Formula", "gold / (target.price * (1 - discount))");
        for (int i = 0; i < ") - discount)".length() + 5; i++) {
            robot.hit("LEFT");
        }
        robot.hit("control SPACE");
        eventually(() -> assertThat(OnScreen.text("Formula value")).isEqualTo("= 1.563 for sword"));
        Screenshots.shoot(editor.window(), "formula");
    }
}
