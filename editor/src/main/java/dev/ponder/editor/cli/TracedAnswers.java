package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.link.Message;
import dev.ponder.program.CompiledInput;
import dev.ponder.text.Names;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a script has told the predicates of {@code ponder trace} to answer. In a save's file, it follows the brain. */
final class TracedAnswers {
    /** Stands for the agent of a shared target. */
    static final String EVERYONE = Message.Watch.EVERYONE;

    /** The game object of an agent, or of one of its targets. */
    record Subject(String agent, @Nullable String target) {}

    private record Key(Subject subject, String predicate) {}

    private final Map<Key, Double> values = new LinkedHashMap<>();

    void put(Subject subject, String predicate, double value) {
        values.put(new Key(subject, Names.key(predicate)), value);
    }

    double get(Subject subject, CompiledInput predicate) {
        return values.getOrDefault(
                new Key(subject, Names.key(predicate.name())), predicate.defaults()[0]);
    }

    /** Forgets what an earlier agent or target with that id was told. */
    Subject fresh(Subject subject) {
        values.keySet()
                .removeIf(key ->
                        subject.target == null ? key.subject.agent.equals(subject.agent) : key.subject.equals(subject));
        return subject;
    }

    /** Writes a count, and for each its agent, a flag and its target, its predicate and its value. Text has its length first. */
    void save(DataOutput out) throws IOException {
        out.writeInt(values.size());
        for (Map.Entry<Key, Double> entry : values.entrySet()) {
            Subject subject = entry.getKey().subject;
            write(subject.agent, out);
            out.writeBoolean(subject.target != null);
            write(requireNonNullElse(subject.target, ""), out);
            write(entry.getKey().predicate, out);
            out.writeDouble(entry.getValue());
        }
    }

    void restore(DataInputStream in) throws IOException {
        values.clear();
        for (int left = in.readInt(); left > 0; left--) {
            String agent = read(in);
            boolean ofTarget = in.readBoolean();
            String target = read(in);
            put(new Subject(agent, ofTarget ? target : null), read(in), in.readDouble());
        }
    }

    private static void write(String text, DataOutput out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String read(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
