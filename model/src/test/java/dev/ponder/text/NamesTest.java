package dev.ponder.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.program.Combiner;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void matchIgnoringCaseAndOuterSpacesOnly() {
        assertThat(Names.indexOf(List.of("Fetchwater", "Fetch  water", "Fetch water"), " FETCH WATER\t"))
                .isEqualTo(2);
        assertThat(Names.indexOf(List.of("Ecole", "école"), "ÉCOLE")).isEqualTo(1);
        assertThat(Names.indexOf(List.of("Fetch"), "Fetc")).isEqualTo(-1);
    }

    @Test
    void matchOnATurkishMachine() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Names.key("THIRST")).isEqualTo(Names.key("thirst")).isEqualTo("thirst");
            assertThat(Combiner.MIN.word()).isEqualTo("min");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void theNearestIsOfferedAsAGuessOnlyWhenItIsClose() {
        List<String> known = List.of("hunger", "thirst");
        assertThat(Names.suggestion("Thrist", known)).isEqualTo("; did you mean \"thirst\"?");
        assertThat(Names.suggestion("passengers nearby", known)).isEqualTo("; the nearest is \"hunger\"");
        assertThat(Names.suggestion("thirst", List.of())).isEmpty();
    }

    @Test
    void aMissingOrExtraPrefixIsOneSlip() {
        List<String> known = List.of("gold", "target.price", "target.weight");
        assertThat(Names.suggestion("price", known)).isEqualTo("; did you mean \"target.price\"?");
        assertThat(Names.suggestion("prize", known)).isEqualTo("; did you mean \"target.price\"?");
        assertThat(Names.suggestion("target.gold", known)).isEqualTo("; did you mean \"gold\"?");
    }
}
