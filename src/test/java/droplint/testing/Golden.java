package droplint.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares text with a checked-in file. {@code -Drefresh} rewrites the file instead. */
public final class Golden {
  private Golden() {}

  public static void assertMatches(Path file, String actual) throws IOException {
    if (System.getProperty("refresh") != null) {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.writeString(file, actual);
    }
    assertThat(file).as("refresh with -Drefresh").exists();
    assertThat(actual.lines())
        .as("%s; refresh with -Drefresh", file)
        .containsExactlyElementsOf(Files.readAllLines(file));
  }
}
