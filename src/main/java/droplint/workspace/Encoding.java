package droplint.workspace;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** How a file is saved. Claude Code decodes nearly everything as UTF-8, whatever this says. */
public enum Encoding {
  UTF_8(StandardCharsets.UTF_8),
  /** Bytes that are no valid UTF-8: usually a legacy code page. */
  INVALID_UTF_8(StandardCharsets.UTF_8),
  UTF_16LE(StandardCharsets.UTF_16LE),
  UTF_16BE(StandardCharsets.UTF_16BE);

  // Charsets are immutable, though not annotated as such.
  @SuppressWarnings("ImmutableEnumChecker")
  private final Charset charset;

  Encoding(Charset charset) {
    this.charset = charset;
  }

  public Charset charset() {
    return charset;
  }

  public boolean isUtf16() {
    return this == UTF_16LE || this == UTF_16BE;
  }

  /** UTF-16 shows by its byte order mark, or by the NULs beside two leading ASCII characters. */
  static Encoding suggestedBy(byte[] bytes) {
    if (bytes.length >= 2 && bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) {
      return UTF_16LE;
    }
    if (bytes.length >= 2 && bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) {
      return UTF_16BE;
    }
    if (bytes.length >= 4 && bytes[0] > 0 && bytes[1] == 0 && bytes[2] > 0 && bytes[3] == 0) {
      return UTF_16LE;
    }
    if (bytes.length >= 4 && bytes[0] == 0 && bytes[1] > 0 && bytes[2] == 0 && bytes[3] > 0) {
      return UTF_16BE;
    }
    return UTF_8;
  }
}
