package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.chart.Theme;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Takes the picture of docs/formula-editing.md. It runs only when it is asked for by name. */
@ExtendWith(Screenshots.class)
class FormulaPictures extends WindowFixture {
    @Test
    void aMerchantWeighsGoldAgainstThePrice() throws Exception {
        open(FormulaWindowTest.MERCHANT.withName("Merchant"));
        EventThread.run(Theme.LIGHT::apply);
        select("Buy");
        pickFrom("Add consideration…", "New formula…");
        enter("Formula", "gold / target.price");
        robot.type("means");
        robot.hit("ENTER");
        enter("Formula", "gold / (target.price * (1 - discount))");
        robot.hit("END");
        for (int i = 0; i < "* (1 - discount))".length(); i++) {
            robot.hit("LEFT");
        }
        eventually(() -> assertThat(OnScreen.text("Formula value")).isEqualTo("= 1.563 for sword"));
        eventually(
                () -> assertThat(OnScreen.named("Formula detail", JLabel.class).getText())
                        .startsWith("target.price * (1 - discount) = 32"));
        Screenshots.shoot(editor.window(), "formula");
    }
}
