package dev.ponder.design;

/** The type of a formula, or of a part of one. A predicate is a boolean. */
public enum FormulaType {
    NUMBER("a number", 1),
    BOOLEAN("true or false", 1),
    CHOICE("an option", 1),
    VECTOR_2("a vector of size 2", 2),
    VECTOR_3("a vector of size 3", 3);

    private final String description;
    private final int width;

    FormulaType(String description, int width) {
        this.description = description;
        this.width = width;
    }

    public static FormulaType of(Input input) {
        return switch (input.type()) {
            case NUMBER -> NUMBER;
            case BOOLEAN, PREDICATE -> BOOLEAN;
            case CHOICE -> CHOICE;
            case VECTOR -> input.width() == 2 ? VECTOR_2 : VECTOR_3;
        };
    }

    /** Returns it for a message: "a number". */
    public String description() {
        return description;
    }

    public int width() {
        return width;
    }

    public boolean isVector() {
        return width > 1;
    }

    /** Returns whether it will do where the other is expected. A boolean counts as a number, but never the reverse. */
    public boolean fits(FormulaType expected) {
        return this == expected || (this == BOOLEAN && expected == NUMBER);
    }
}
