package droplint.workspace;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** The files that ship inside droplint's jar. */
public final class Packed {
  private Packed() {}

  public static Source read(String name) {
    return Source.decode(Path.of(name), bytes(name));
  }

  public static byte[] bytes(String name) {
    // Asking the class instead would first search all of the JDK's modules.
    try (InputStream in = Packed.class.getModule().getResourceAsStream(name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
