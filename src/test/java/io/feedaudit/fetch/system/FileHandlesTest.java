package io.feedaudit.fetch.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileHandlesTest {
    @ParameterizedTest
    @CsvSource({"500, 256, 64", "50, 1024, 50", "50, 20, 1", "50, -1, 50"})
    void thePoolFitsTheLimitOnOpenFiles(int wanted, long limit, int workers) {
        assertThat(FileHandles.workers(wanted, limit)).isEqualTo(workers);
    }
}
