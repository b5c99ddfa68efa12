package droplint.live.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ClientProcessTest {
  @Test
  void endsAProgramThatHangs(@TempDir Path folder) throws IOException {
    var hanging =
        new ClientProcess(List.of("/bin/sh", "-c", "echo $$; /bin/sleep 60"), folder, Map.of());
    Path log = folder.resolve("log");
    assertThatIOException()
        .isThrownBy(() -> hanging.run(log, Duration.ofSeconds(1)))
        .withMessageContaining("did not finish in 1 s");
    assertThat(ProcessHandle.of(Long.parseLong(Files.readString(log).strip()))).isEmpty();
  }
}
