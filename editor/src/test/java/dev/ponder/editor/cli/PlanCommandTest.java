package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanCommandTest {
    private static final String DESIGN = """
            {'format': 1,
             'inputs': [{'name': 'key', 'type': 'boolean'}, {'name': 'strength', 'type': 'number'},
                        {'name': 'awake', 'type': 'predicate', 'default': true}, {'name': 'target.worth', 'type': 'number'}],
             'tasks': [{'name': 'Rob', 'kind': 'compound', 'steps': ['Enter', {'task': 'Grab', 'args': {'fast': true}}],
                        'targets': ['house'], 'pre': [{'input': 'awake'}], 'score': {'of': [{'input': 'target.worth'}]}},
                       {'name': 'Enter', 'kind': 'abstract', 'options': ['Force', 'Unlock']},
                       {'name': 'Force', 'pre': [{'input': 'strength', 'op': '>=', 'value': 5}]},
                       {'name': 'Unlock', 'pre': [{'input': 'key'}]},
                       {'name': 'Steal key', 'cost': 2.5, 'post': [{'input': 'key'}]},
                       {'name': 'Grab'},
                       {'name': 'Have key', 'kind': 'compound', 'pre': [{'input': 'key'}]},
                       {'name': 'Loiter', 'weight': 0.1, 'score': {}}],
             'profiles': [{'name': 'Keen', 'tasks': ['Rob']}],
             'scenarios': [{'name': 'Night', 'targets': [{'id': 'hut', 'kind': 'house', 'state': {'worth': 0.2}},
                                                         {'id': 'villa', 'kind': 'house', 'state': {'worth': 0.9}}]}]}
            """;

    @TempDir
    Path folder;

    private CommandRun plan(String... args) throws IOException {
        return CommandRun.of(
                Stream.concat(Stream.of("plan", CommandRun.save(folder, "d.json", DESIGN)), Stream.of(args))
                        .toArray());
    }

    @Test
    void drawsTheTreeWithItsReasons() throws IOException {
        assertThat(plan("--scenario", "Night")).isEqualTo(new CommandRun(0, """
                Night: Rob → villa takes 3 steps and costs 4.5
                  Rob
                  ├ Enter
                  │ ├ Force         option 1, not taken: no plan
                  │ │   ✗ Force needs strength >= 5: nothing brings it about
                  │ ├ 1. Steal key  helper for key (Unlock)
                  │ └ 2. Unlock     option 2, taken
                  └ 3. Grab         fast
                """, ""));
    }

    @Test
    void saysWhichGoalsWerePassedOver() throws IOException {
        assertThat(plan("--scenario", "Night", "--set", "awake=false").out())
                .contains(
                        "Loiter takes 1 step and",
                        "Passed over: Rob → villa has no plan\n  ✗ Rob needs awake: no task can change a predicate");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --scenario,Night | 'Rob', 'target': 'villa', 'result': 'plan', 'steps': ['Steal key', 'Unlock', 'Grab'], 'cost': 4.5, 'blocked': [], 'stepTargets': ['villa', 'villa', 'villa'], 'optimal': true
            --scenario,Night,--goal,rob,--set,strength=5 | 'Rob', 'target': 'villa', 'result': 'plan', 'steps': ['Force', 'Grab'], 'cost': 2, 'blocked': [], 'stepTargets': ['villa', 'villa'], 'optimal': true
            --scenario,Night,--set,awake=false | 'Loiter', 'target': null, 'result': 'plan', 'steps': ['Loiter'], 'cost': 1, 'blocked': [], 'stepTargets': [null], 'optimal': true
            --scenario,Night,--set,awake=false,--profile,Keen | 'Rob', 'target': 'villa', 'result': 'no-plan', 'steps': [], 'cost': 0, 'blocked': [{'input': 'awake', 'op': '==', 'value': true, 'task': 'Rob', 'why': 'no task can change a predicate'}], 'stepTargets': [], 'optimal': false
            --profile,Keen | null, 'target': null, 'result': 'no-plan', 'steps': [], 'cost': 0, 'blocked': [], 'stepTargets': [], 'optimal': false
            --goal,have key,--set,key=true | 'Have key', 'target': null, 'result': 'satisfied', 'steps': [], 'cost': 0, 'blocked': [], 'stepTargets': [], 'optimal': true
            """)
    void printsJsonAndExits0WhateverTheResult(String args, String json) throws IOException {
        assertThat(plan((args + ",--json").split(",", -1)))
                .isEqualTo(new CommandRun(0, "{\"goal\": " + json.replace('\'', '"') + "}\n", ""));
    }

    @Test
    void saysWhenAPlanIsNotProvedBest() throws IOException {
        Path design = CommandRun.save(
                folder,
                "far.json",
                DESIGN.replace("'value': 5", "'value': 999")
                        .replace(
                                "{'name': 'Grab'}",
                                "{'name': 'Grab'}, {'name': 'Train', 'effects': [{'input': 'strength', 'add': 1}]}"));

        assertThat(CommandRun.of("plan", design, "--goal", "Enter").out())
                .contains("option 1, not taken: past the planner's limit")
                .endsWith("Not proved best: the search reached a limit, so a better plan may exist.\n");
        assertThat(CommandRun.of("plan", design, "--goal", "Enter", "--json").out())
                .contains("\"result\": \"plan\"", "\"optimal\": false");
    }

    @Test
    void printsALineForEachSituation() throws IOException {
        Path situations = CommandRun.save(folder, "s.jsonl", "{}\n{'state': {'strength': 9}}\n");
        assertThat(plan("--situations", situations.toString(), "--goal", "Enter", "--json")
                        .each("/steps/0"))
                .containsExactly("Steal key", "Force");
    }

    @Test
    void refusesAnUnknownGoalAndADesignWithErrors() throws IOException {
        plan("--goal", "Robb").assertRefused("--goal", "\"Robb\"", "\"Rob\"");
        CommandRun.of("plan", CommandRun.save(folder, "loop.json", DESIGN.replace("['Force', 'Unlock']", "['Rob']")))
                .assertRefused("loop.json", "Rob");
    }
}
