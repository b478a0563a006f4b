package dev.ponder.design;

import dev.ponder.curve.Curve;
import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledDesign;
import dev.ponder.situation.Withers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Considerations and nested groups, combined into one utility score, which may then go through a curve. */
@Withers
public record Group(
        String name,
        String note,
        String folder,
        Combiner combiner,
        List<Member> members,
        @Nullable Curve curve,
        double weight,
        boolean muted)
        implements Member, GroupBuilder.With {
    public static final String TOO_DEEP = "groups are nested too deep: the limit is " + CompiledDesign.MAX_DEPTH;
    public static final Group EMPTY = new Group("", "", "", Combiner.PRODUCT, List.of(), null, 1, false);

    public Group {
        members = List.copyOf(members);
    }

    @Override
    public String label() {
        return name.isBlank() ? combiner.word() : name;
    }

    @Override
    public Group withName(String name) {
        return new Group(name, note, folder, combiner, members, curve, weight, muted);
    }

    @Override
    public Group withWeight(double weight) {
        return new Group(name, note, folder, combiner, members, curve, weight, muted);
    }

    @Override
    public Group withMuted(boolean muted) {
        return new Group(name, note, folder, combiner, members, curve, weight, muted);
    }
}
