package dev.ponder.editor.exchange.sheet;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** The text of a file, and what to call it in a message. */
public record SheetText(String source, String text) {
    static final String NOT_TEXT = "it is not text in UTF-8 or UTF-16; save the sheet again as \"CSV UTF-8\"";
    private static final Pattern JSON = Pattern.compile(
            "\\A\\s*+(\\z|\\{|\\[\\s*+(\\z|[\\[{\\]/]))|^[\\[\\h]*+\\{\\s*+[\"}]|\\*/\\s*+[\\[{]", Pattern.MULTILINE);

    public static SheetText of(String source, byte[] bytes) throws IOException {
        if (bytes.length > JsonText.MOST_BYTES) {
            throw new UnreadableException(source + ": it is too large: the limit is 32 MiB");
        }
        // Despite its name, this reader takes any text, and follows its byte order mark.
        return new SheetText(
                source,
                IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get()));
    }

    public static SheetText read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return of(file.toString(), in.readNBytes(JsonText.MOST_BYTES + 1));
        } catch (IOException e) {
            throw new UnreadableException(file + ": " + UnreadableException.reason(e), e);
        }
    }

    /** Returns whether it is a sheet and not JSON: by the ending of its name or, failing that, by how it looks. */
    public boolean isSheet() {
        String name = Names.key(source);
        return name.matches("(?s).*\\.[ct]sv")
                || !(name.matches("(?s).*\\.(nd)?json[lc]?")
                        || text.contains("{\0")
                        || text.contains("[\0")
                        || JSON.matcher(text).find());
    }

    String place(long row) {
        return source + ", row " + row;
    }
}
