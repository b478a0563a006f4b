package dev.ponder.editor.exchange.sheet;

import dev.ponder.file.UnreadableException;
import dev.ponder.file.WholeFile;
import dev.ponder.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** The decoded text of a CSV file, and its name for error messages. */
public record SheetText(String source, String text) {
    /** How far into a file its header, or any sign of JSON, is looked for. */
    static final int MAX_SEARCHED = 1 << 20;

    static final String NOT_TEXT = "it is not text in UTF-8 or UTF-16; save the sheet again as \"CSV UTF-8\"";
    private static final Pattern LINE_FEED = Pattern.compile("\n(?<!\r\n)");
    private static final Pattern JSON = Pattern.compile(
            "\\A\\s*+(\\z|\\{|\\[\\s*+(\\z|[\\[{\\]/]))|^[\\[\\h]*+\\{\\s*+[\"}]|\\*/\\s*+[\\[{]", Pattern.MULTILINE);

    private static final Pattern CONFLICT_MARKER =
            Pattern.compile("^\"?(([<>|])\\2{6}([ ,;\\t\"]|$)|={7}[,;\\t]*+$)", Pattern.MULTILINE);

    /** A file with no plain line feed has Windows or old Mac line ends, within its cells too. Any other keeps its returns. */
    public SheetText {
        if (!LINE_FEED.matcher(text).find()) {
            text = text.replace("\r\n", "\n").replace('\r', '\n');
        }
    }

    public static SheetText of(String source, byte[] bytes) throws IOException {

        // Despite its name, this reader takes any text, and follows its byte order mark.
        return new SheetText(
                source,
                IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get()));
    }

    public static SheetText read(Path file) {
        try {
            return of(file.toString(), WholeFile.read(file));
        } catch (IOException e) {
            throw UnreadableException.of(file.toString(), e);
        }
    }

    /** Returns whether it is a sheet and not JSON: by the ending of its name or, failing that, by how it looks. */
    public static boolean isSheet(String source, byte[] bytes) throws IOException {
        String name = Names.key(source);
        if (name.matches("(?s).*\\.(nd)?json[lc]?")) {
            return false;
        }
        if (name.matches("(?s).*\\.[ct]sv")) {
            return true;
        }
        String text = of(source, Arrays.copyOf(bytes, Math.min(bytes.length, MAX_SEARCHED)))
                .text();
        return !(text.contains("{\0")
                || text.contains("[\0")
                || JSON.matcher(text).find());
    }

    /** Returns the part in which the header is looked for. */
    String start() {
        return text.substring(0, Math.min(text.length(), MAX_SEARCHED));
    }

    void refuseConflictMarkers() {
        Matcher marker = CONFLICT_MARKER.matcher(text);
        // The regular expression is slow on a large sheet, and contains is not.
        if (Stream.of("<", ">", "|", "=").anyMatch(sign -> text.contains(sign.repeat(7))) && marker.find()) {
            long line = text.substring(0, marker.end()).lines().count();
            throw new UnreadableException(
                    source + ", line " + line + ": it has the marker of a merge conflict; resolve that first");
        }
    }

    String place(long row) {
        return source + ", row " + row;
    }
}
