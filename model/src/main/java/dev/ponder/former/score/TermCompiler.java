package dev.ponder.former.score;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns sound members into terms. A shared entry is compiled once, however often it is used. */
final class TermCompiler {
    private final Catalog catalog;
    private final Layout layout;
    private final @Nullable Term[] shared;

    TermCompiler(Catalog catalog, Layout layout) {
        this.catalog = catalog;
        this.layout = layout;
        shared = new Term[catalog.design().shared().size()];
    }

    GroupTerm group(Group group, Place place) {
        List<GroupTerm.Part> parts = new ArrayList<>();
        for (int i = 0; i < group.members().size(); i++) {
            Member member = group.members().get(i);
            if (!catalog.isLeftOut(member)) {
                Place child = place.child(i);
                parts.add(new GroupTerm.Part(term(member, child), child, member.weight()));
            }
        }
        return new GroupTerm(group.label(), group.combiner(), parts);
    }

    Term term(Member member, Place place) {
        if (member instanceof Group group) {
            return group(group, place);
        }
        if (member instanceof Consideration consideration) {
            Probe probe = new Probe(consideration.reading(), catalog, layout);
            String name = consideration.name().isBlank() ? probe.input().name() : consideration.name();
            return new ConsiderationTerm(name, probe, consideration.curveOver(probe.input()));
        }
        int index = catalog.indexOf(Section.SHARED, member.name());
        Term term = shared[index];
        if (term == null) {
            term = term(catalog.design().shared().get(index), new Place(Section.SHARED, index));
            shared[index] = term;
        }
        return term;
    }
}
