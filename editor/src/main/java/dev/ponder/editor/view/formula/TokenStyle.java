package dev.ponder.editor.view.formula;

import dev.ponder.design.Input;
import dev.ponder.design.InputReference;
import dev.ponder.formula.Token;
import dev.ponder.text.Keyword;
import java.awt.Color;
import javax.swing.UIManager;

/** What a word of a formula is, for its colour. The themes have a key {@code Ponder.formula.…} for each. */
enum TokenStyle implements Keyword {
    INPUT,
    TARGET_INPUT,
    FUNCTION,
    KEYWORD,
    NUMBER,
    OPTION,
    SYMBOL;

    /** Takes the token after it too, since a bracket makes a name a function's. */
    static TokenStyle of(Token token, Token next) {
        return switch (token.type()) {
            case NAME -> next.is("(") ? FUNCTION : ofName(token.text());
            case QUOTED_NAME -> ofName(token.text());
            case KEYWORD -> KEYWORD;
            case NUMBER -> NUMBER;
            case OPTION -> OPTION;
            case SYMBOL, MISTAKE, END -> SYMBOL;
        };
    }

    static TokenStyle ofName(String name) {
        return Input.belongsToTarget(InputReference.declaredName(name)) ? TARGET_INPUT : INPUT;
    }

    Color color() {
        return UIManager.getColor("Ponder.formula." + word());
    }
}
