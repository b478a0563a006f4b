package dev.ponder.editor.exchange.sheet;

/** Why a cell cannot be read, said without its place. */
final class BadCellException extends Exception {
    private static final long serialVersionUID = 1;

    BadCellException(String cause) {
        super(cause, null, false, false);
    }
}
