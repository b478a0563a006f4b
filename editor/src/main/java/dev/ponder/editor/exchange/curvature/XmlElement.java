package dev.ponder.editor.exchange.curvature;

import dev.ponder.file.UnreadableException;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An object, list or value in DataContract XML. Its members are given with references followed, so one object is one
 * instance. As in .NET, a member that is absent is null, 0 or false, which is how projects from older releases load.
 */
final class XmlElement {
    private static final int MAX_MEMBERS = 64;
    private static final int BYTES_OF_AN_ITEM = 16;

    final String tag;
    final int line;
    final List<XmlElement> children = new ArrayList<>();
    String content = "";

    /** The element itself, the one that it refers to, or null if it is nil. */
    @Nullable
    XmlElement resolved = this;

    private final ProjectFile file;

    XmlElement(ProjectFile file, String tag, int line) {
        this.file = file;
        this.tag = tag;
        this.line = line;
    }

    boolean has(String member) {
        return written(member) != null;
    }

    /** Returns this element, or throws if it lacks the member. This is a type check, as a reference could point to anything. */
    XmlElement require(String member) {
        if (!has(member)) {
            throw error("<" + tag + "> has no <" + member + ">, which is needed where it is used");
        }
        return this;
    }

    @Nullable
    XmlElement member(String name) {
        XmlElement written = written(name);
        return written == null ? null : written.resolved;
    }

    /** Returns the items of a list, without those that are null. */
    List<XmlElement> items(String name) {
        XmlElement list = member(name);
        if (list == null) {
            return List.of();
        }
        if (!list.content.isBlank()) {
            throw error("its <" + name + "> is not a list");
        }
        file.addSize((long) BYTES_OF_AN_ITEM * list.children.size());
        return list.children.stream()
                .flatMap(item -> Stream.ofNullable(item.resolved))
                .toList();
    }

    String text() {
        if (!children.isEmpty()) {
            throw error("<" + tag + "> is used as text, but has members");
        }
        file.addSize(content.length());
        return content;
    }

    String text(String name) {
        XmlElement member = member(name);
        return member == null ? "" : member.text();
    }

    /** Returns its display name in Curvature. */
    String name() {
        return text(has("Name") ? "Name" : "ReadableName").strip();
    }

    boolean flag(String name) {
        String word = keyword(name, "false", "true", "0", "1");
        return word.equals("true") || word.equals("1");
    }

    /** Returns one of the words; the first if the member is absent. */
    String keyword(String name, String... words) {
        XmlElement member = member(name);
        String word = member == null ? words[0] : member.text().strip();
        if (member != null && !List.of(words).contains(word)) {
            throw member.error("<" + name + "> is " + Names.quoted(word) + ", not one of " + String.join(", ", words));
        }
        return word;
    }

    double number(String name) {
        XmlElement member = member(name);
        if (member == null) {
            return 0;
        }
        String text = member.text();
        return member.finite(Decimals.parse(text)
                .orElseThrow(() -> member.error("<" + name + ">: " + Decimals.whyNotANumber(text))));
    }

    /** Returns a number that Curvature holds in 32 bits, where 0.1 is 0.10000000149. */
    float single(String name) {
        return (float) finite((float) number(name));
    }

    private double finite(double number) {
        if (Double.isFinite(number)) {
            return number;
        }
        double nearest = Double.isNaN(number) ? 0 : Math.copySign(Float.MAX_VALUE, number);
        file.warn(
                "<" + tag + "> on line " + line,
                "a design cannot hold " + number + ", so it is " + Rounding.brief(nearest));
        return nearest;
    }

    UnreadableException error(String cause) {
        return file.error(line, cause);
    }

    private @Nullable XmlElement written(String name) {
        if (children.size() > MAX_MEMBERS) {
            throw error("<" + tag + "> has more members than anything that Curvature saves");
        }
        for (XmlElement child : children) {
            if (child.tag.equals(name)) {
                return child;
            }
        }
        return null;
    }
}
