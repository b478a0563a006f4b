package dev.ponder.editor.exchange;

import dev.ponder.Dice;
import dev.ponder.editor.exchange.ProgramLayout.Field;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Makes a few seeded changes to a program, and mends its length and checksum so that the loader must find them by itself. */
record ProgramMutator(Dice dice) {
    private static final List<Integer> WHOLES =
            List.of(-1, 31, 32, 33, 64, 65_536, Integer.MAX_VALUE, Integer.MIN_VALUE);
    private static final List<Double> NUMBERS = List.of(
            0.0,
            -0.0,
            1.0,
            -1.0,
            0.5,
            2.0,
            3.0,
            1e-12,
            1e9,
            1e18,
            1e300,
            -1e300,
            Double.MIN_VALUE,
            Double.MAX_VALUE,
            -Double.MAX_VALUE,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            Double.NaN);
    private static final List<String> TEXTS =
            List.of("", " ", "*", "%s", "target.", "target.kind", "\u00a0target.x", "agent.goal", "\0");

    byte[] mutate(Field sound) {
        Field program = sound.copy();
        // Picking a name first gives a rare field, such as a source, as many turns as a common one.
        Map<String, List<Field>> byName =
                program.all().collect(Collectors.groupingBy(field -> field.name, TreeMap::new, Collectors.toList()));
        List<List<Field>> groups = List.copyOf(byName.values());
        for (int left = dice.oneIn(2) ? 1 : dice.between(2, 6); left > 0; left--) {
            List<Field> alike = dice.pick(groups);
            int times = dice.oneIn(8) && !(alike.get(0).value instanceof List) ? alike.size() : 1;
            for (int i = 0; i < times; i++) {
                change(dice.pick(alike), dice.pick(alike));
            }
        }
        byte[] bytes = ProgramLayout.bytes(program);
        return dice.oneIn(8) ? ProgramLayout.mended(damaged(bytes)) : bytes;
    }

    private void change(Field field, Field alike) {
        if (field.counted && dice.between(0, 3) > 0) {
            changeList(field.parts(), alike.parts());
        } else if (field.value instanceof List || dice.oneIn(3)) {
            field.value = alike.copy().value;
        } else if (field.value instanceof Integer whole) {
            field.value = dice.oneIn(6) ? dice.pick(WHOLES) : dice.oneIn(2) ? dice.between(0, 12) : whole ^ 1;
        } else if (field.value instanceof Double number) {
            field.value = dice.oneIn(4) ? number * dice.pick(NUMBERS) : dice.pick(NUMBERS);
        } else {
            field.value = dice.pick(TEXTS) + (dice.oneIn(2) ? field.value : "");
        }
    }

    private void changeList(List<Field> items, List<Field> others) {
        if (!others.isEmpty() && dice.oneIn(2)) {
            items.addAll(
                    dice.between(0, items.size()),
                    Collections.nCopies(
                            dice.oneIn(6) ? 70 : 1, dice.pick(others).copy()));
        } else if (!items.isEmpty() && dice.oneIn(2)) {
            items.remove(dice.between(0, items.size() - 1));
        } else {
            Collections.rotate(items, 1);
        }
    }

    private byte[] damaged(byte[] bytes) {
        int at = dice.between(16, bytes.length - 1);
        bytes[at] ^= (byte) (1 << dice.between(0, 7));
        return dice.oneIn(4) ? Arrays.copyOf(bytes, dice.between(at, bytes.length + 8)) : bytes;
    }
}
