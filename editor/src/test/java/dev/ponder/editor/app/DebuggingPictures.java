package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.view.timeline.TimelinePlot;
import dev.ponder.samples.Sample;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Takes the picture of docs/debugging.md. It runs only when it is asked for by name. */
@ExtendWith(Camera.class)
class DebuggingPictures extends WindowFixture {
    @Test
    void aDroneIsLookedBackOn() throws Exception {
        SampleThread world = SampleThread.start(Sample.DRONES, 0);
        try {
            start();
            choose(Command.ATTACH);
            EventThread.run(() -> editor.attachment().setPeriod(250));
            enter("Address", world.address().label());
            Thread.sleep(Duration.ofMinutes(1).toMillis());
            unfold("Energy");
            hands.hit("DOWN");
            hands.click(Showing.middleOf(() -> Showing.named("Timeline", TimelinePlot.class)));
            eventually(() -> assertThat(work().bench().moment()).isNotNull());
            Camera.shoot(editor.window(), "timeline");
        } finally {
            world.stop();
        }
    }
}
