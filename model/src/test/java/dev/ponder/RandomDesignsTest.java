package dev.ponder;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.curve.Parametric;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.Measure;
import dev.ponder.design.SituationCheck;
import dev.ponder.file.DesignJson;
import dev.ponder.program.Combiner;
import dev.ponder.program.Comparison;
import dev.ponder.program.CurveType;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Keyword;
import dev.ponder.text.Names;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RandomDesignsTest {
    @Property(tries = 200, seed = "1")
    void designsAreSoundAndSituationsFitThem(@ForAll long seed) {
        Design design = RandomDesigns.design(seed);
        Catalog catalog = new Catalog(design);

        assertThat(DesignCheck.of(catalog).problems()).isEmpty();
        assertThat(SituationCheck.of(catalog, RandomDesigns.situation(design, seed)))
                .isEmpty();
        assertThat(RandomDesigns.design(seed)).isEqualTo(design);
    }

    @Property(tries = 200, seed = "2")
    void designsOfTheSecondFormatAreSoundToo(@ForAll long seed) {
        Design design = RandomDesigns.secondFormat(seed);
        Catalog catalog = new Catalog(design);

        assertThat(DesignCheck.of(catalog).errors()).isEmpty();
        assertThat(SituationCheck.of(catalog, RandomDesigns.situation(design, seed)))
                .isEmpty();
    }

    @Test
    void aFewDozenDesignsUseEveryKeyword() {
        String all = IntStream.range(0, 40)
                .mapToObj(seed -> DesignJson.text(RandomDesigns.design(seed)))
                .collect(joining());
        Set<Keyword> leftOutAsDefaults = Set.of(Combiner.PRODUCT, TaskKind.SIMPLE, Comparison.EQUAL);

        assertThat(Stream.<Keyword[]>of(
                                InputType.values(),
                                Measure.values(),
                                CurveType.values(),
                                Parametric.Form.values(),
                                Combiner.values(),
                                TaskKind.values(),
                                Comparison.values())
                        .flatMap(Stream::of))
                .filteredOn(keyword -> !leftOutAsDefaults.contains(keyword))
                .allMatch(keyword -> all.contains(": " + Names.quoted(keyword.word())));
    }
}
