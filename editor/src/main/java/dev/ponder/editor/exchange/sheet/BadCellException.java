package dev.ponder.editor.exchange.sheet;

/** Thrown when a cell cannot be parsed. The caller adds the row and column to the message. */
final class BadCellException extends Exception {
    private static final long serialVersionUID = 1;

    BadCellException(String cause) {
        super(cause, null, false, false);
    }
}
