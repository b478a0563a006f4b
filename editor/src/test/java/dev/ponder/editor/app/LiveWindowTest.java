package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.named;
import static dev.ponder.editor.app.OnScreen.ranking;
import static dev.ponder.editor.app.OnScreen.row;
import static dev.ponder.editor.app.OnScreen.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.live.GameAddress;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.view.timeline.TimelinePlot;
import dev.ponder.link.AgentInfo;
import dev.ponder.program.InputType;
import dev.ponder.samples.Sample;
import dev.ponder.situation.Value;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tests the window while it is attached to a game. */
class LiveWindowTest extends WindowFixture {
    private SampleThread world;

    /** Runs the library on a port, or on a free one for 0, and returns its address. */
    private GameAddress runWorld(int port) throws IOException {
        world = SampleThread.start(Sample.LIBRARY, port);
        return world.address();
    }

    @AfterEach
    void stopWorld() throws InterruptedException {
        if (world != null) {
            world.stop();
        }
    }

    private void attachTo(GameAddress address) {
        start();
        choose(Command.ATTACH);
        enter("Address", address.label());
    }

    private LiveSnapshot link() {
        return state().preview().link();
    }

    @Test
    void theChosenAgentIsKeptWhenTheWorldRestarts() throws Exception {
        GameAddress address = runWorld(0);
        attachTo(address);
        eventually(() -> assertThat(ranking()).isNotEmpty());
        AgentInfo agent = link().agents().get(2);
        assertThat(link().agent()).isNotEqualTo(agent.id());

        click("Agent");
        robot.click(row("Choices", agent.name()));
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
    void anInputThatIsNotSentIsMarkedAndTheFrameCanBeKept() throws IOException {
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
            assertThat(design().scenarios().get(1).written().state().values())
                    .isEqualTo(Map.of("stamina", new Value.Scalar(70)));
        }
    }

    private void watch(FakeGame game, Design design, String frame) throws IOException {
        open(design);
        choose(Command.ATTACH);
        enter("Address", game.address().label());
        game.accept().send("{'type': 'agents', 'agents': [{'id': 'g1', 'name': 'Gus'}]}", frame);
        eventually(() -> assertThat(ranking()).isNotEmpty());
    }

    @Test
    void aKeptFrameIsATestAtOnceWithItsExactValuesAndANameToTypeOver() throws IOException {
        try (FakeGame game = new FakeGame()) {
            watch(game, GUARD, "{'agent': 'g1', 'time': 12.34, 'state': {'stamina': 67.90833333}, 'current': 'Rest'}");
            click("Keep the moment");
            eventually(() -> {
                assertThat(rows("Outline")).contains("Gus at 12.3 s, passes");
                assertThat(named("Name", JTextComponent.class).isFocusOwner()).isTrue();
                assertThat(OnScreen.text("stamina")).isEqualTo("67.91");
            });
            Scenario kept = design().scenarios().get(1);
            assertThat(kept.expect().winner()).isEqualTo("Patrol");
            assertThat(kept.written().state().get("stamina")).isEqualTo(new Value.Scalar(67.90833333));
            choose(Command.UNDO);
            assertThat(design()).isEqualTo(GUARD);
        }
    }

    @Test
    void inputsThatOnlyOtherProfilesReadAreFoldedAway() throws IOException {
        try (FakeGame game = new FakeGame()) {
            watch(game, GUARD, "{'agent': 'g1', 'profile': 'Lazy', 'state': {'stamina': 70, 'noise': 0.5}}");
            eventually(
                    () -> assertThat(rows("Live state")).contains("stamina, 70").doesNotContain("noise, 0.5"));
            robot.click(row("Live state", "ONLY FOR OTHER PROFILES"));
            robot.hit("RIGHT");
            eventually(() -> assertThat(rows("Live state")).endsWith("noise, 0.5"));
        }
    }

    @Test
    void oneKeyReachesTheAgentsAndOneTheTimelineWhichASecondPressFolds() throws IOException {
        try (FakeGame game = new FakeGame()) {
            watch(game, GUARD, "{'agent': 'g1', 'time': 1, 'state': {'stamina': 70}}");
            robot.hit(Command.GO_SITUATION.shortcut());
            eventually(() ->
                    assertThat(named("Agent", JButton.class).isFocusOwner()).isTrue());
            TimelinePlot plot = EventThread.once(() -> named("Timeline", TimelinePlot.class));
            robot.hit(Command.TIMELINE.shortcut());
            eventually(() -> assertThat(plot.isFocusOwner()).isTrue());
            robot.hit(Command.TIMELINE.shortcut());
            eventually(() -> assertThat(plot.isShowing()).isFalse());
        }
    }

    @Test
    void theRankingKeepsTheClickedRowInViewWhenItMoves() throws IOException {
        try (FakeGame game = new FakeGame()) {
            String rivals = IntStream.range(0, 40)
                    .mapToObj(i -> ", {'name': 'G" + i + "', 'weight': 0.5, 'score': {}}")
                    .collect(Collectors.joining());
            watch(
                    game,
                    Examples.design(
                            "'inputs': [{'name': 'x', 'type': 'number'}], 'tasks': [{'name': 'Mover', 'score': {'of': [{'input': 'x'}]}}"
                                    + rivals + "]"),
                    "{'agent': 'g1', 'time': 1, 'state': {'x': 0.9}}");
            robot.click(row("Ranking", "Mover"));
            game.send("{'agent': 'g1', 'time': 2, 'state': {'x': 0.1}}");
            eventually(() -> {
                JList<?> list = named("Ranking", JList.class);
                assertThat(list.getSelectedIndex())
                        .isGreaterThanOrEqualTo(40)
                        .isBetween(list.getFirstVisibleIndex(), list.getLastVisibleIndex());
            });
        }
    }

    @Test
    void theListOfAgentsOffersAGamesOtherBrainAndItsDesign() throws Exception {
        SampleThread pasture = SampleThread.start(Sample.SHEEPLE, 0);
        try {
            start();
            choose(Command.ATTACH);
            enter("Address", pasture.address().label());
            eventually(() -> assertThat(design().name()).isEqualTo("Sheeple"));

            pickFrom("Agent", "Crows…");

            eventually(() -> assertThat(OnScreen.ranking()).contains("Perch"));
            assertThat(design().name()).isEqualTo("Crows");
            assertThat(state().preview().link().otherBrains()).containsExactly("Sheeple");
        } finally {
            pasture.stop();
        }
    }

    @Test
    void aDesignThatAnotherOfTheGamesBrainsRunsStaysOnScreenAndIsWatched() throws Exception {
        SampleThread pasture = SampleThread.start(Sample.SHEEPLE, 0);
        try {
            open(Examples.design("'tasks': [{'name': 'Caw', 'score': {}}]").withName("crows"));
            choose(Command.ATTACH);
            enter("Address", pasture.address().label());

            click("Watch this design");

            eventually(() -> assertThat(state().preview().link().otherBrains()).containsExactly("Sheeple"));
            assertThat(design().tasks()).extracting(task -> task.name()).containsExactly("Caw");
        } finally {
            pasture.stop();
        }
    }
}
