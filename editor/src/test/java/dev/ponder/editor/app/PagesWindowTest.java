package dev.ponder.editor.app;

import static dev.ponder.editor.app.OnScreen.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.RandomEdits;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows and paints every page. Whatever throws on the way fails the test. */
class PagesWindowTest extends WindowFixture {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void ofARandomDesignInExtremeSituations(long seed) throws IOException {
        Design design = RandomDesigns.design(seed);
        open(design);
        Random random = new Random(seed);
        showEveryPage(() -> RandomDesigns.situation(design, random.nextLong()));
    }

    @Test
    void ofADesignFullOfErrors() throws IOException {
        Design sound = RandomDesigns.design(4);
        List<Input> retyped = sound.inputs().stream()
                .skip(3)
                .map(input -> NewEntries.retyped(input, input.type().hasRange() ? InputType.CHOICE : InputType.NUMBER))
                .toList();
        open(sound.withInputs(retyped).withShared(List.of()));
        assertThat(state().evaluation().problems()).isNotEmpty();
        showEveryPage(() -> RandomDesigns.situation(sound, 4));
    }

    @Test
    void ofCurvesAndRangesAtTheLimitsOfANumber() throws IOException {
        open(Examples.design("""
                'inputs': [{'name': 'vast', 'type': 'number', 'min': -1.7e308, 'max': 1.7e308},
                           {'name': 'tiny', 'type': 'number', 'max': 5e-324},
                           {'name': 'far', 'type': 'vector', 'min': -1.7e308, 'max': 1.7e308}],
                'tasks': [{'name': 'Extreme', 'weight': 1.7e308, 'score': {'combine': 'max', 'of': [
                  {'input': 'vast', 'curve': {'type': 'linear', 'from': -1.7e308, 'to': 1.7e308}},
                  {'input': 'tiny', 'curve': {'type': 'power', 'from': 0, 'to': 5e-324, 'exponent': 1e308}},
                  {'input': 'vast', 'curve': {'type': 'logistic', 'midpoint': 1e308, 'steepness': 5e-324}},
                  {'input': 'tiny', 'curve': {'type': 'gaussian', 'mean': 1.7e308, 'sigma': 1.7e308}},
                  {'input': 'tiny', 'period': 5e-324, 'curve': {'type': 'step', 'threshold': 0}},
                  {'input': 'far', 'measure': 'length', 'curve': {'type': 'decay', 'halfLife': 5e-324}},
                  {'input': 'vast', 'curve': {'type': 'points', 'smooth': true, 'points': [[-1.7e308, 0], [1.7e308, 1]]}},
                  {'input': 'tiny', 'curve': {'type': 'iaus', 'shape': 'logit', 'from': 0, 'to': 1e-300, 'slope': 1e308}}]}}]
                """));
        for (double value : new double[] {Double.NEGATIVE_INFINITY, Double.MAX_VALUE}) {
            State state = State.EMPTY
                    .with("vast", new Value.Scalar(value))
                    .with("tiny", new Value.Scalar(value))
                    .with("far", Value.Vector.of(value, value, value));
            showEveryPage(() -> Situation.DEFAULTS.withState(state));
        }
    }

    private void showEveryPage(Supplier<Situation> situations) {
        for (Place place : RandomEdits.places(design())) {
            Situation situation = situations.get();
            EventThread.run(() -> {
                editor.workspace().select(place);
                editor.workspace().trySituation(before -> situation);
            });
            awaitEvaluation();
            EventThread.run(() -> {
                JComponent all = editor.window().getRootPane();
                all.paintImmediately(all.getVisibleRect());
                // A field of one line shows a line break as a space.
                assertThat(text("Name")).isEqualTo(design().at(place).label().replace('\n', ' '));
            });
        }
    }
}
