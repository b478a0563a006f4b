package dev.ponder.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FormatTest {
    private static Design read(int format) {
        return DesignJson.read(Examples.json("{'format': " + format + ", 'name': 'Fox'}"));
    }

    @Test
    void everyFormatUpToTheReadersOwnIsRead() {
        String refusal = catchThrowable(() -> read(1000)).getMessage();
        int own = Integer.parseInt(refusal.replaceAll(".*newer than this Ponder reads \\((\\d+)\\).*", "$1"));

        assertThat(IntStream.rangeClosed(1, own).mapToObj(format -> read(format).name()))
                .containsOnly("Fox");
        assertThat(catchThrowable(() -> read(own + 1))).hasMessageContaining("is newer");
    }
}
