package dev.ponder.formula;

import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a formula into tokens, and writes names so that they read back. Any text has tokens, so that an editor can colour it. */
public final class Lexer {
    private static final Set<String> KEYWORDS = Set.of("true", "false", "and", "or", "not");
    private static final Map<String, String> SPELLINGS =
            Map.of("&&", "and", "||", "or", "!", "not", "−", "-", "−=", "-=");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]*+");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_.]*+");
    private static final Pattern NUMBER = Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final Pattern SYMBOL = Pattern.compile("&&|\\|\\||[-−+<>=!]=|[-−+*/%^<>=!()\\[\\],]");

    private Lexer() {}

    /** Returns the tokens in order. The last is {@link Token.Type#END}. */
    public static List<Token> tokens(String formula) {
        List<Token> tokens = new ArrayList<>();
        for (int at = endOf(SPACE, formula, 0); at < formula.length(); ) {
            Token token = token(formula, at);
            tokens.add(token);
            at = endOf(SPACE, formula, token.end());
        }
        tokens.add(new Token(Token.Type.END, formula.length(), formula.length(), ""));
        return tokens;
    }

    /** Returns an input's name as a formula spells it: bare if it can be, else in backticks. */
    public static String nameText(String name) {
        String bare = Names.strip(name);
        return NAME.matcher(bare).matches() && !KEYWORDS.contains(Names.key(bare)) ? bare : quoted(bare, "`");
    }

    /** Returns an option or a kind as a formula spells it. */
    public static String optionText(String option) {
        return quoted(option, "'");
    }

    private static String quoted(String text, String quote) {
        return quote + text.replace(quote, quote + quote) + quote;
    }

    private static Token token(String formula, int start) {
        char first = formula.charAt(start);
        if (first == '\'' || first == '`') {
            return quotedToken(formula, start, String.valueOf(first));
        }
        int end = endOf(NAME, formula, start);
        if (end > start) {
            String name = formula.substring(start, end);
            return KEYWORDS.contains(Names.key(name))
                    ? new Token(Token.Type.KEYWORD, start, end, Names.key(name))
                    : new Token(Token.Type.NAME, start, end, name);
        }
        end = endOf(NUMBER, formula, start);
        if (end > start) {
            return new Token(Token.Type.NUMBER, start, end, formula.substring(start, end));
        }
        end = endOf(SYMBOL, formula, start);
        if (end > start) {
            String symbol = formula.substring(start, end);
            return new Token(Token.Type.SYMBOL, start, end, SPELLINGS.getOrDefault(symbol, symbol));
        }
        end = formula.offsetByCodePoints(start, 1);
        return new Token(Token.Type.MISTAKE, start, end, whyNot(formula.substring(start, end)));
    }

    private static Token quotedToken(String formula, int start, String quote) {
        int closing = formula.indexOf(quote, start + 1);
        while (closing >= 0 && formula.startsWith(quote, closing + 1)) {
            closing = formula.indexOf(quote, closing + 2);
        }
        if (closing < 0) {
            return new Token(Token.Type.MISTAKE, start, formula.length(), "this " + quote + " is never closed");
        }
        String text = formula.substring(start + 1, closing).replace(quote + quote, quote);
        return new Token(quote.equals("`") ? Token.Type.QUOTED_NAME : Token.Type.OPTION, start, closing + 1, text);
    }

    private static String whyNot(String character) {
        return switch (character) {
            case "&" -> "write \"and\", or &&";
            case "|" -> "write \"or\", or ||";
            case "×" -> "write * to multiply";
            case "÷" -> "write / to divide";
            case ";" -> "write a comma between two values";
            case "\"", "“", "”", "‘", "’" ->
                "write an option in straight single quotes, and a name with spaces in backticks";
            default -> Names.quoted(character) + " has no meaning in a formula";
        };
    }

    private static int endOf(Pattern pattern, String text, int start) {
        Matcher matcher = pattern.matcher(text).region(start, text.length());
        return matcher.lookingAt() ? matcher.end() : start;
    }
}
