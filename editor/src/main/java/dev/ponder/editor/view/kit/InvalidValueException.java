package dev.ponder.editor.view.kit;

import dev.ponder.text.Decimals;

/** Thrown by a field's setter to reject typed text. The field shows the message, and the value stays unchanged. */
public final class InvalidValueException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InvalidValueException(String message) {
        super(message);
    }

    public static void unless(boolean fine, String otherwise) {
        if (!fine) {
            throw new InvalidValueException(otherwise);
        }
    }

    /** Reads a finite number. */
    public static double number(String text) {
        double number = Decimals.parse(text)
                .orElseThrow(() ->
                        new InvalidValueException(text.isBlank() ? "It needs a number" : Decimals.whyNotANumber(text)));
        unless(Double.isFinite(number), "It needs a finite number");
        return number + 0.0;
    }
}
