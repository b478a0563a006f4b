package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.Showing.named;
import static dev.ponder.editor.app.Showing.ranking;
import static dev.ponder.editor.app.Showing.row;
import static dev.ponder.editor.app.Showing.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ponder.design.Input;
import dev.ponder.design.InputType;
import dev.ponder.editor.live.Address;
import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.Snapshot;
import dev.ponder.link.AgentInfo;
import dev.ponder.samples.Sample;
import dev.ponder.situation.Value;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import javax.swing.JButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LiveWindowTest extends WindowFixture {
    private SampleThread world;

    /** Runs the library on a port, or on a free one for 0, and returns its address. */
    private Address runWorld(int port) throws IOException {
        world = SampleThread.start(Sample.LIBRARY, port);
        return world.address();
    }

    @AfterEach
    void stopWorld() throws InterruptedException {
        if (world != null) {
            world.stop();
        }
    }

    private void attachTo(Address address) {
        start();
        choose(Command.ATTACH);
        enter("Address", address.label());
    }

    private Snapshot link() {
        return work().bench().link();
    }

    @Test
    void theChosenAgentIsKeptWhenTheWorldRestarts() throws Exception {
        Address address = runWorld(0);
        attachTo(address);
        eventually(() -> assertThat(ranking()).isNotEmpty());
        AgentInfo agent = link().agents().get(2);
        assertThat(link().agent()).isNotEqualTo(agent.id());

        click("Agent");
        hands.click(row("Choices", agent.name()));
        eventually(() -> assertThat(link().frame().agent()).isEqualTo(agent.id()));

        stopWorld();
        eventually(() -> assertThat(link().state()).isEqualTo(LinkState.GONE));
        Instant lastHeard = link().arrived();
        runWorld(address.port());
        eventually(() -> {
            assertThat(link().state()).isEqualTo(LinkState.ATTACHED);
            assertThat(link().arrived()).isAfter(lastHeard);
            assertThat(link().frame().agent()).isEqualTo(agent.id());
            assertThat(named("Agent", JButton.class).getText()).startsWith(agent.name());
            assertThat(ranking()).isNotEmpty();
        });
    }

    @Test
    void anEmptyDesignTakesTheInputsThatAGameSends() throws IOException {
        try (FakeGame game = new FakeGame()) {
            attachTo(game.address());
            game.accept()
                    .send(
                            "{'type': 'frame', 'agent': 'g1', 'state': {'health': 72, 'armed': true, 'position': [3, 4]}}");
            click("Add them");

            assertThat(design().inputs())
                    .extracting(Input::name, Input::type)
                    .containsExactly(
                            tuple("health", InputType.NUMBER),
                            tuple("armed", InputType.BOOLEAN),
                            tuple("position", InputType.VECTOR));
            assertThat(design().inputs().get(0).max()).isGreaterThanOrEqualTo(72);
            eventually(() ->
                    assertThat(rows("Live state")).containsExactly("health, 72", "armed, true", "position, 3, 4"));
        }
    }

    @Test
    void anInputThatIsNotSentIsMarkedAndTheMomentCanBeKept() throws IOException {
        try (FakeGame game = new FakeGame()) {
            open(GUARD);
            choose(Command.ATTACH);
            enter("Address", game.address().label());
            game.accept().send("{'type': 'frame', 'agent': 'g1', 'state': {'stamina': 70}}");
            eventually(() -> {
                assertThat(rows("Live state")).containsExactly("stamina, 70", "noise, 0.2, not sent");
                assertThat(ranking()).containsExactly("Patrol", "Rest", "Listen");
            });

            click("Keep the moment");
            assertThat(design().scenarios().get(1).situation().state().values())
                    .isEqualTo(Map.of("stamina", new Value.Scalar(70)));
        }
    }
}
