package dev.ponder.program;

/**
 * Values that replace some inputs' own defaults in a new blackboard: the {@code state} of a profile or of a kind.
 *
 * @param numbers for each of the inputs, as many as it is wide
 */
public record Defaults(CompiledInput[] inputs, double[][] numbers) {
    public static final Defaults NONE = new Defaults(new CompiledInput[0], new double[0][]);

    public double[] applyTo(double[] blackboard) {
        for (int i = 0; i < inputs.length; i++) {
            System.arraycopy(numbers[i], 0, blackboard, inputs[i].slot(), inputs[i].width());
        }
        return blackboard;
    }
}
