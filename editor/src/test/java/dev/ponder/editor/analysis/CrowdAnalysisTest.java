package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.editor.analysis.Breakpoint.Trigger;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistoryBuilder;
import dev.ponder.file.JsonText;
import dev.ponder.link.MessageJson;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the lanes of a crowd, breakpoints and the causes of switches, on frames as a game sends them. */
class CrowdAnalysisTest {
    private static final Scorer SCORER = new Scorer(Examples.design("""
            'inputs': [{'name': 'danger', 'type': 'number', 'max': 2}, {'name': 'energy', 'type': 'number', 'default': 1},
              {'name': 'target.size', 'type': 'number'}],
            'tasks': [
              {'name': 'Work', 'weight': 0.5, 'score': {'of': [{'name': 'Fresh', 'input': 'energy'}]}},
              {'name': 'Flee', 'score': {'of': [
                {'name': 'Threat', 'input': 'danger', 'curve': {'type': 'linear', 'from': 0, 'to': 2, 'low': 0.1, 'high': 0.9}}]}}]
            """));

    private final FrameHistoryBuilder builder = FrameHistoryBuilder.unbounded();

    private void frame(String agent, int time, String goal, String keys) {
        String json = "{'agent': '%s', 'time': %d, 'current': '%s'%s}"
                .formatted(agent, time, goal, keys.isEmpty() ? "" : ", " + keys);
        builder.take(MessageJson.read(new JsonText("frame", json.replace('\'', '"')), fault -> {}));
    }

    private List<String> hits(BreakpointSearch search) {
        return search.in(builder.history()).stream()
                .map(hit -> hit.frame().agent() + (int) hit.frame().time() + (hit.isNew() ? " new" : ""))
                .toList();
    }

    private static BreakpointSearch search(Trigger trigger, String text, String agent) {
        return new BreakpointSearch(new Breakpoint(trigger, text, agent, false), SCORER);
    }

    private String causeOfTheSwitch() {
        AgentTrack track = builder.history().track("a");
        return SwitchCause.orText(SCORER, track, GoalHistory.of(track).events().get(0));
    }

    @Test
    void lanesCountFailuresAndFlipsAndSharesAreOfThosePresent() {
        for (int time = 0; time <= 8; time++) {
            frame("steady", time, "Work", time == 3 ? "'events': [{'kind': 'failure', 'task': 'Work'}]" : "");
            frame("torn", time, time % 2 == 0 ? "Work" : "Flee", "");
        }
        frame("late", 6, "Flee", "");
        frame("late", 8, "Flee", "");
        Crowd crowd = Crowd.EMPTY.after(builder.history());

        assertThat(crowd.lanes()).extracting(Crowd.Lane::failures).containsExactly(List.of(3.0), List.of(), List.of());
        assertThat(crowd.lanes()).extracting(lane -> lane.flips() > 0).containsExactly(false, true, false);
        assertThat(crowd.shares(0.5, 1, 8).get("Flee")).containsExactly(0, 0.5f, 0, 0.5f, 0, 0.5f, 1 / 3f, 2 / 3f);

        frame("late", 9, "Work", "");
        assertThat(crowd.after(builder.history()).lanes())
                .extracting(Crowd.Lane::goal)
                .containsExactly("Work", "Work", "Work");
    }

    @Test
    void aGoalThatStartsOrFailsIsFoundOnceAndLaterHitsAreNew() {
        BreakpointSearch starts = search(Trigger.STARTS, "flee", null);
        frame("a", 0, "Flee", "");
        frame("a", 1, "Work", "'events': [{'kind': 'failure', 'task': 'Flee'}]");
        frame("a", 2, "Work", "'events': [{'kind': 'switch', 'task': 'Flee', 'time': 2}]");
        frame("a", 3, "Flee", "");
        frame("b", 0, "Work", "");
        assertThat(hits(starts)).containsExactly("a2");

        frame("b", 4, "Flee", "");
        assertThat(hits(starts)).containsExactly("a2", "b4 new");
        assertThat(hits(search(Trigger.STARTS, "", "a"))).containsExactly("a1", "a2");
        assertThat(hits(search(Trigger.FAILS, "Flee", null))).containsExactly("a1");
        assertThat(hits(search(Trigger.FAILS, "Work", null))).isEmpty();
    }

    @Test
    void aFormulaIsHitEachTimeThatItTurnsTrueForTheAgentOrAnyTarget() {
        int time = 0;
        for (int danger : new int[] {2, 0, 2, 2, 0, 2}) {
            frame(
                    "a",
                    time,
                    "Work",
                    "'state': {'danger': %d}, 'targets': [{'id': 't', 'kind': 'wolf', 'state': {'size': %d}}]"
                            .formatted(danger, time++));
        }
        assertThat(hits(search(Trigger.TURNS_TRUE, "danger > 1", null))).containsExactly("a2", "a5");
        assertThat(hits(search(Trigger.TURNS_TRUE, "target.size >= 3", null))).containsExactly("a3");
        assertThat(hits(search(Trigger.TURNS_TRUE, "sum('wolf', target.size) >= 4", null)))
                .containsExactly("a4");
        assertThat(hits(search(Trigger.TURNS_TRUE, "renamed > 1", null))).isEmpty();
    }

    @Test
    void aSwitchNamesTheConsiderationThatRose() {
        frame("a", 0, "Work", "'state': {'danger': 0}");
        frame("a", 1, "Work", "'state': {'danger': 2, 'energy': 0.9}, 'events': [{'kind': 'switch', 'task': 'Flee'}]");
        assertThat(causeOfTheSwitch())
                .isEqualTo("Flee outscores Work: Threat rose from 0.1 to 0.9, as danger went from 0 to 2");
    }

    @Test
    void aSwitchNamesTheConsiderationThatFell() {
        frame("a", 0, "Work", "");
        frame("a", 1, "Work", "'state': {'energy': 0.125}, 'events': [{'kind': 'switch', 'task': 'Flee'}]");
        assertThat(causeOfTheSwitch())
                .isEqualTo("Flee outscores Work: Fresh fell from 1 to 0.125, as energy went from 1 to 0.125");
    }

    @Test
    void aSwitchThatTheScoresDoNotExplainKeepsTheGamesWords() {
        frame("a", 0, "Work", "");
        frame(
                "a",
                1,
                "Work",
                "'state': {'danger': 0.1}, 'events': [{'kind': 'switch', 'task': 'Flee', 'text': 'forced'}]");
        assertThat(causeOfTheSwitch()).isEqualTo("forced");
    }
}
