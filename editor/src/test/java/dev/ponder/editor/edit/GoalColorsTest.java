package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.design.GoalPalette;
import dev.ponder.design.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoalColorsTest {
    /** Normal sight, then Machado, Oliveira and Fernandes's matrices for full protanopia, deuteranopia and tritanopia. */
    private static final double[][] SIGHTS = {
        {1, 0, 0, 0, 1, 0, 0, 0, 1},
        {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998},
        {0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881},
        {1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900}
    };

    /** From linear sRGB to XYZ, as shares of the white point. */
    private static final double[] TO_XYZ = {
        0.43395, 0.37621, 0.18984, 0.21267, 0.71515, 0.07218, 0.01776, 0.10947, 0.87277
    };

    private static final Task GOAL =
            Examples.design("'tasks': [{'name': 'Goal', 'score': {}}]").tasks().get(0);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anyTwoOfTheFortyAreTenApartInCielabInEveryKindOfSight(boolean dark) {
        assertThat(GoalPalette.COUNT).isEqualTo(40);
        for (double[] sight : SIGHTS) {
            for (int i = 0; i < GoalPalette.COUNT; i++) {
                for (int j = 0; j < i; j++) {
                    double[] one = lab(GoalColors.rgb(i, dark), sight);
                    double[] other = lab(GoalColors.rgb(j, dark), sight);
                    assertThat(Math.hypot(Math.hypot(one[0] - other[0], one[1] - other[1]), one[2] - other[2]))
                            .as("%s and %s", i, j)
                            .isGreaterThan(10);
                }
            }
        }
    }

    @Test
    void goalsKeepTheirColoursThroughAddingMovingAndDeletingAndStayDistinct() {
        Random random = new Random(1);
        Design design = Design.EMPTY;
        for (int step = 0; step < 500; step++) {
            List<Task> tasks = new ArrayList<>(design.tasks());
            int choice = tasks.size() < 3 ? 0 : tasks.size() == GoalPalette.COUNT ? 2 : random.nextInt(4);
            Task task = choice < 2 ? GOAL.withName("G" + step) : tasks.remove(random.nextInt(tasks.size()));
            if (choice != 2) {
                tasks.add(random.nextInt(tasks.size() + 1), task);
            }
            Map<String, Integer> before = colors(design);
            design = GoalColors.keep(design, design.withTasks(tasks));
            Map<String, Integer> after = colors(design);
            before.keySet().retainAll(after.keySet());
            assertThat(after.entrySet()).containsAll(before.entrySet());
            assertThat(after.values()).doesNotHaveDuplicates();
        }
    }

    @Test
    void aGoalAddedAtTheEndWritesNoColour() {
        Design one = Design.EMPTY.withTasks(List.of(GOAL));
        Design two = one.withTasks(List.of(GOAL, GOAL.withName("Next")));
        assertThat(GoalColors.keep(one, two)).isSameAs(two);
    }

    private static Map<String, Integer> colors(Design design) {
        Map<String, Integer> colors = new HashMap<>();
        IntStream.range(0, design.tasks().size())
                .forEach(i -> colors.put(design.tasks().get(i).name(), GoalColors.rgb(design, i, true)));
        return colors;
    }

    private static double[] lab(int rgb, double[] sight) {
        double[] linear = IntStream.of(16, 8, 0)
                .mapToDouble(shift -> (rgb >> shift & 255) / 255.0)
                .map(c -> c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4))
                .toArray();
        double[] f = Arrays.stream(times(TO_XYZ, times(sight, linear)))
                .map(t -> t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16.0 / 116)
                .toArray();
        return new double[] {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
    }

    private static double[] times(double[] matrix, double[] v) {
        return IntStream.of(0, 3, 6)
                .mapToDouble(row -> matrix[row] * v[0] + matrix[row + 1] * v[1] + matrix[row + 2] * v[2])
                .map(c -> Math.max(0, Math.min(1, c)))
                .toArray();
    }
}
